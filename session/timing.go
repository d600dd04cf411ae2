package session

import (
	"time"

	"golang.org/x/time/rate"

	"highlow/internal/protocol"
)

// retryPause is how long news waits to try a failing database again.
const retryPause = time.Second

// timing is a session's rate limit, its alarm and its idle clock.
type timing struct {
	limiter   *rate.Limiter
	lastInput time.Time
	alarm     *time.Timer
	alarmAt   time.Time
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
func (s *session) charge(lines int) {
	if limiter := s.timing.limiter; limiter != nil && lines > 0 {
		now := time.Now()
		s.pause(limiter.ReserveN(now, min(lines, limiter.Burst())).DelayFrom(now))
	}
}

func (s *session) pause(d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-time.After(d):
	case <-s.ctx.Done():
	}
}

func (s *session) checkIdle() {
	if s.IdleTimeout <= 0 || s.over {
		return
	}
	if s.feed() != nil || s.inLesson() {
		s.timing.lastInput = time.Now()
	}
	if due := s.timing.lastInput.Add(s.IdleTimeout); time.Now().Before(due) {
		s.timing.wakeAt(due)
	} else {
		s.hangUp(protocol.ByeIdle, exitOK)
	}
}
