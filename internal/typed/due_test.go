package typed_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

func TestDue(t *testing.T) {
	zone := time.FixedZone("school", -5*3600)
	wednesday := time.Date(2026, 12, 23, 10, 30, 0, 0, zone)
	for want, spellings := range map[string][]string{
		"2026-12-26 10:30:00": {"3d", "3 days", "in 3 Days", "72h"},
		"2027-01-06 10:30:00": {"2w", "2 weeks"},
		"2026-12-25 23:59:59": {"friday", "FRI", "by Friday", "next friday", "25 dec"},
		"2026-12-30 23:59:59": {"wednesday"},
		"2026-12-24 08:00:00": {"tomorrow 8am", "thu at 8:00", "thursday 08.00"},
		"2026-12-23 18:00:00": {"18:00", "today 6 pm"},
		"2027-01-15 18:00:00": {
			"2027-01-15 18:00", "2027-01-15T18:00", "2027-01-15T23:00:00.000Z", "2027/1/15 6pm",
			"15 January 2027, 18:00", "Jan 15th 6:00pm",
		},
		"2027-01-15 23:59:59": {"2027-01-15", "15 jan"},
	} {
		for _, text := range spellings {
			due, err := typed.Due(text, wednesday)
			assert.NoError(t, err, text)
			assert.Equal(t, want, due.In(zone).Format(time.DateTime), text)
		}
	}
	for reason, spellings := range map[protocol.Reason][]string{
		protocol.ErrAmbiguousDate: {"01/02/2027", "1.2.27 18:00", "1/2"},
		protocol.ErrWhichDue:      {"", "3", "soon", "2027-02-30", "friday 25:00"},
	} {
		for _, text := range spellings {
			_, err := typed.Due(text, wednesday)
			assert.ErrorIs(t, err, reason, text)
		}
	}
}
