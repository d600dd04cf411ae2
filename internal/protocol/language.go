package protocol

// The answers to language.
const (
	NoteLanguages Note = "ok/languages"
	NoteLanguage  Note = "ok/language"

	ErrNoSuchLanguage Reason = "no-such-language"
)
