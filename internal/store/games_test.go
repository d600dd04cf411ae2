package store

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADayStartsOnThatDay(t *testing.T) {
	santiago, err := time.LoadLocation("America/Santiago")
	require.NoError(t, err)
	for day, want := range map[int]string{7: "Sep  7 00:00:00", 8: "Sep  8 01:00:00", 9: "Sep  9 00:00:00"} {
		assert.Equal(t, want, Today.Start(time.Date(2024, 9, day, 12, 0, 0, 0, santiago)).Format(time.Stamp))
	}
}
