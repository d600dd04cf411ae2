package game

import "math/bits"

// Reverse finds a player's number by asking "is it greater than G?".
type Reverse struct {
	// ranges holds the starting range, then what each answer left.
	ranges []Range
}

// NewReverse starts a search of a range that is not empty.
func NewReverse(r Range) *Reverse { return &Reverse{ranges: []Range{r}} }

// Start is the range that the search began with.
func (r *Reverse) Start() Range { return r.ranges[0] }

// Possible is the range still left. The number is found when its size is 1.
func (r *Reverse) Possible() Range { return r.ranges[r.Answered()] }

// Answered is how many answers stand.
func (r *Reverse) Answered() int { return len(r.ranges) - 1 }

// MostQuestions is ceil(log2(size)) of the starting range.
func (r *Reverse) MostQuestions() int { return bits.Len64(uint64(r.Start().Size() - 1)) }

// Question is the G to ask about next.
func (r *Reverse) Question() int64 { return r.Possible().Middle() }

// Answer takes the reply to Question, while more than one number is left.
func (r *Reverse) Answer(greater bool) {
	next := r.Possible().below(r.Question() + 1)
	if greater {
		next = r.Possible().above(r.Question())
	}
	r.ranges = append(r.ranges, next)
}

// Undo takes back the last answer, and reports whether there was one.
func (r *Reverse) Undo() bool {
	if r.Answered() == 0 {
		return false
	}
	r.ranges = r.ranges[:r.Answered()]
	return true
}
