package session

import (
	"cmp"
	"strings"

	"highlow/internal/catalog"
	"highlow/internal/command"
	"highlow/internal/identity"
	"highlow/internal/protocol"
	"highlow/internal/typed"
)

// languages has what decides a session's language. Any of them may be nil.
type languages struct {
	// chosen was asked for on this connection, and kept is what the player had chosen before they signed in.
	// Both go when the player does.
	chosen, kept *catalog.Language
	// usual is the connection's, or else the server's.
	usual *catalog.Language
	// parting is for the one reply that tells a player that they are signed out.
	parting *catalog.Language
}

func (service *Service) languagesFor(peer Peer) languages {
	asked, _ := catalog.Find(peer.Language)
	return languages{usual: cmp.Or(asked, service.Language)}
}

// language is the one that is shown and understood. A program gets no language that was chosen elsewhere.
func (o *output) language() *catalog.Language {
	if o.json {
		return cmp.Or(o.languages.chosen, o.languages.usual)
	}
	return cmp.Or(o.languages.chosen, o.languages.kept, o.languages.usual)
}

func (s *session) cmdLanguage(c *command.Call) (protocol.Reply, error) {
	if c.Text() == "" {
		return protocol.NoteLanguages.With("languages", languageList()), nil
	}
	language, found := typed.Language(c.Text())
	if !found {
		return nil, protocol.ErrNoSuchLanguage.With("language", identity.Quote(c.Text()), "languages", languageList())
	}
	if err := s.keepLanguage(language); err != nil {
		return nil, err
	}
	s.output.languages.chosen = language
	return protocol.NoteLanguage.With(), nil
}

// languageList is the same in every language, so that anybody can find their own.
func languageList() string {
	var listed []string
	for _, language := range catalog.Languages() {
		listed = append(listed, language.Tag()+" ("+language.Name()+")")
	}
	return strings.Join(listed, ", ")
}

// keepLanguage stores a choice with the player, if there is one yet.
func (s *session) keepLanguage(language *catalog.Language) error {
	if s.player.ID == 0 {
		return nil
	}
	if err := s.Arena.SetLanguage(s.player.ID, language.Tag()); err != nil {
		return err
	}
	s.player.Language = language.Tag()
	return nil
}

// adoptLanguage follows a sign-in. A choice that was made while nobody was signed in is the new player's.
func (s *session) adoptLanguage(previousPlayer int64) {
	spoken := &s.output.languages
	switch {
	case previousPlayer == 0 && spoken.chosen != nil:
		_ = s.keepLanguage(spoken.chosen) // after a fault, it still holds for this connection
	case previousPlayer != s.player.ID:
		spoken.chosen = nil
	}
	spoken.kept, _ = catalog.Find(s.player.Language)
}

// dropLanguage leaves nothing of a player's choice to whoever sits down next.
func (o *output) dropLanguage() {
	o.languages = languages{usual: o.languages.usual, parting: o.language()}
}
