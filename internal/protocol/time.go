package protocol

import (
	"encoding/json"
	"time"
)

// LowTime is when a round's clock turns into a warning.
const LowTime = 30 * time.Second

// Date is a day in the server's time zone. JSON has it as "2027-01-15".
type Date time.Time

func (d Date) String() string { return time.Time(d).Format(time.DateOnly) }

// MarshalJSON writes the date's String.
func (d Date) MarshalJSON() ([]byte, error) { return json.Marshal(d.String()) }

// Seconds is a length of time as JSON gives it.
type Seconds float64

// SecondsOf is never negative.
func SecondsOf(d time.Duration) Seconds { return Seconds(max(d, 0).Round(time.Millisecond).Seconds()) }

// Duration undoes SecondsOf.
func (s Seconds) Duration() time.Duration { return time.Duration(float64(s) * float64(time.Second)) }
