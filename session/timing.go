package session

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// retryPause is how long news waits to try a failing database again.
const retryPause = time.Second

// timing is a session's rate limit, its alarm and its idle clock.
type timing struct {
	// limiter is nil where there is no limit.
	limiter   *rate.Limiter
	lastInput time.Time
	alarm     *time.Timer
	alarmAt   time.Time
}

// newTiming calls wake when the alarm rings. The alarm must be stopped.
func newTiming(linesPerSecond int, wake func()) timing {
	t := timing{lastInput: time.Now(), alarm: time.AfterFunc(time.Hour, wake)}
	if linesPerSecond > 0 {
		t.limiter = rate.NewLimiter(rate.Limit(linesPerSecond), 2*linesPerSecond)
	}
	return t
}

// wakeAt asks for attend to run no later than a time. An alarm rings once, so whoever
// still needs one then asks again.
func (t *timing) wakeAt(at time.Time) {
	if t.alarmAt.IsZero() || at.Before(t.alarmAt) {
		t.alarmAt = at
		t.alarm.Reset(time.Until(at))
	}
}

func (t *timing) retrySoon() { t.wakeAt(time.Now().Add(retryPause)) }

func (t *timing) noteAlarm() {
	if !time.Now().Before(t.alarmAt) {
		t.alarmAt = time.Time{}
	}
}

// charge waits until the rate limit allows so many more lines.
func (t *timing) charge(ctx context.Context, lines int) {
	if t.limiter == nil || lines == 0 {
		return
	}
	now := time.Now()
	reservation := t.limiter.ReserveN(now, min(lines, t.limiter.Burst()))
	pause(ctx, reservation.DelayFrom(now))
}

func pause(ctx context.Context, length time.Duration) {
	if length <= 0 {
		return
	}
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
}
