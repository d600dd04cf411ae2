package catalog

import "strings"

const (
	plainLetters    = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	accentedLetters = "áḃçďéḟĝĥíĵķĺḿñóṕǫŕšťúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṔǪŔŠŤÚṼŴẊÝŽ"
	// doubledLetters make a text about a quarter longer, as translations often are.
	doubledLetters = "aeo"
)

func pseudoLanguage(source *Language) *Language {
	texts := map[string]string{}
	for key, text := range source.texts {
		parsed := parseTemplate(text)
		var disguised strings.Builder
		for i, literal := range parsed.literals {
			disguised.WriteString(accent(literal))
			if i < len(parsed.names) {
				disguised.WriteString("{{" + parsed.names[i] + "}}")
			}
		}
		texts[key] = disguised.String()
	}
	derived, err := newLanguage(PseudoTag, texts)
	if err != nil {
		panic(err)
	}
	return derived
}

func accent(text string) string {
	accented := []rune(accentedLetters)
	var result strings.Builder
	for _, letter := range text {
		i := strings.IndexRune(plainLetters, letter)
		if i < 0 {
			result.WriteRune(letter)
			continue
		}
		result.WriteRune(accented[i])
		if strings.ContainsRune(doubledLetters, letter) {
			result.WriteRune(accented[i])
		}
	}
	return result.String()
}
