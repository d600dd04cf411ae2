package view

import "highlow/internal/protocol"

// A Note's message is "note." and its value, and a Reason's is "error." and its value.
// Either may have a second message that ends in ".advice". That says what to type, so the page leaves it out.

func (s Screen) notice(n protocol.Notice) Rendered {
	message, advice := s.withAdvice("note."+string(n.Note), n.Values)
	if n.Type() == protocol.TypeConfirm { // a question is no part of a command's result
		return Rendered{Aside: sentences(message, advice), Message: message}
	}
	return Rendered{Text: sentences(message, advice), Message: message}
}

func (s Screen) refusal(e protocol.Error) Rendered {
	cause, advice := s.causeAndAdvice(e.Refusal)
	return Rendered{Aside: lines(sentences(cause, advice), s.listColumns(e.Columns)), Message: cause}
}

func (s Screen) withAdvice(key string, values []any) (message, advice string) {
	if adviceKey := key + ".advice"; s.Language.Has(adviceKey) {
		advice = s.text(adviceKey, values...)
	}
	return s.text(key, values...), advice
}

func (s Screen) causeAndAdvice(r protocol.Refusal) (cause, advice string) {
	cause, advice = s.withAdvice("error."+string(r.Reason), r.Values)
	if r.Suggestion != "" {
		advice = s.text("advice.did_you_mean", "word", r.Suggestion)
	}
	if r.OrCommand != "" {
		advice = s.text("advice.or_command", "command", r.OrCommand)
	}
	if r.Usage != "" {
		advice = sentences(advice, s.text("advice.usage", "usage", r.Usage))
	}
	return cause, advice
}

// Explain gives the cause of a refusal, or a fault's own text. It is for somebody who is
// not at the game's prompt.
func (s Screen) Explain(err error) string {
	refusal, refused := protocol.Refused(err)
	if !refused {
		return err.Error()
	}
	cause, _ := s.causeAndAdvice(refusal)
	return cause
}

// Explain is Screen.Explain in English.
func Explain(err error) string { return Screen{}.Explain(err) }
