package typed_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/protocol"
	"highlow/internal/typed"
)

func TestDue(t *testing.T) {
	zone := time.FixedZone("school", -5*3600)
	wednesday := time.Date(2026, 12, 23, 10, 30, 0, 0, zone)
	for want, spellings := range map[string][]string{
		"2026-12-26 10:30:00": {"3d", "3 days", "in 3 Days", "72h"},
		"2027-01-06 10:30:00": {"2w", "2 weeks"},
		"2026-12-25 23:59:59": {"friday", "FRI", "by Friday", "next friday", "25 dec", "friday midnight"},
		"2026-12-30 23:59:59": {"wednesday"},
		"2026-12-24 08:00:00": {"tomorrow 8am", "thu at 8:00", "thursday 08.00"},
		"2026-12-23 18:00:00": {"18:00", "today 6 pm"},
		"2027-01-15 18:00:00": {
			"2027-01-15 18:00", "2027-01-15T18:00", "2027-01-15T23:00:00.000Z",
			"2027/1/15 6pm", "15 January 2027, 18:00", "Jan 15th 6:00pm",
		},
		"2027-01-15 23:59:59": {"2027-01-15", "15 jan", "Fri Jan 15", "Friday, the 15th of January", "Jan. 15, 2027"},
		"2026-12-25 12:00:00": {"friday noon", "noon on Friday", "friday at 12 noon", "fri 12pm"},
		"2026-12-25 23:59:00": {"friday 11:59 p.m.", "Fri. 11.59PM", "11:59 P.M. friday", "Dec 25 11:59 pm"},
		"2026-12-23 12:00:00": {"90m", "in 1h30m", "1.5 hours", "noon"},
		"2027-01-25 23:59:59": {"25/01/2027", "1/25/2027", "25.1.27", "25-01", "Mon 25/1"},
		"2027-03-03 23:59:59": {"03/03/2027", "mar 3"},
		"2028-02-29 23:59:59": {"29 feb 2028"},
	} {
		for _, text := range spellings {
			due, err := typed.Due(text, wednesday)
			assert.NoError(t, err, text)
			assert.Equal(t, want, due.In(zone).Format(time.DateTime), text)
		}
	}
	for reason, spellings := range map[protocol.Reason][]string{
		protocol.ErrAmbiguousDate: {"01/02/2027", "1.2.27 18:00", "1/2"},
		protocol.ErrWhichDue: {
			"", "3", "soon", "friday 25:00", "friday 13pm", "2027-13-01", "friday monday", "13/13",
		},
		protocol.ErrNoSuchDay:    {"2027-02-30", "29 feb", "April 31", "31/04/2027"},
		protocol.ErrWrongWeekday: {"Mon Jan 15"},
		protocol.ErrTooFarAhead:  {"9999-12-31T23:59:00-12:00", "2100-01-01", "99999w", "10000-01-01"},
	} {
		for _, text := range spellings {
			_, err := typed.Due(text, wednesday)
			assert.ErrorIs(t, err, reason, text)
		}
	}
}

func TestDueWhereTheClocksChange(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	require.NoError(t, err)
	winter := time.Date(2027, 1, 6, 10, 30, 0, 0, zone)
	due, err := typed.Due("12w", winter)
	require.NoError(t, err)
	assert.Equal(t, "2027-03-31 10:30 EDT", due.Format("2006-01-02 15:04 MST"))
	_, err = typed.Due("14 march 2:30am", winter)
	assert.ErrorIs(t, err, protocol.ErrSkippedTime)
}

func TestADayAloneOpensAtItsStart(t *testing.T) {
	opens, err := typed.Opening("monday", time.Date(2027, 1, 6, 10, 30, 0, 0, time.UTC))
	require.NoError(t, err)
	assert.Equal(t, "2027-01-11 00:00:00", opens.Format(time.DateTime))
}

func TestADayIsWholeWhereTheClocksChangeAtMidnight(t *testing.T) {
	for _, c := range []struct{ zone, day, start, end string }{
		{"America/Santiago", "2027-09-05", "01:00:00 -03", "23:59:59 -03"},
		{"America/Santiago", "2027-04-03", "00:00:00 -03", "23:59:59 -04"},
		{"America/Havana", "2027-03-14", "01:00:00 -04", "23:59:59 -04"},
		{"America/Havana", "2027-11-07", "00:00:00 -04", "23:59:59 -05"},
		{"Asia/Beirut", "2027-03-28", "01:00:00 +03", "23:59:59 +03"},
		{"America/Nuuk", "2027-03-27", "00:00:00 -02", "22:59:59 -02"},
	} {
		zone, err := time.LoadLocation(c.zone)
		require.NoError(t, err)
		now := time.Date(2027, 1, 6, 10, 30, 0, 0, zone)
		opens, err := typed.Opening(c.day, now)
		require.NoError(t, err)
		assert.Equal(t, c.day+" "+c.start, opens.Format(time.DateTime+" -07"), c.zone)
		due, err := typed.Due(c.day, now)
		require.NoError(t, err)
		assert.Equal(t, c.day+" "+c.end, due.Format(time.DateTime+" -07"), c.zone)
	}
}
