package rude_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"highlow/internal/rude"
)

// realNames are given names and surnames from many countries, and a few places.
// Many were chosen because they contain a rude string.
func realNames(t testing.TB) []string {
	text, err := os.ReadFile("testdata/names.txt")
	require.NoError(t, err)
	names := strings.Fields(string(text))
	require.Greater(t, len(names), 300)
	return names
}

func TestRealNamesAreNotFlagged(t *testing.T) {
	t.Parallel()
	names := realNames(t)
	for i, name := range names {
		for _, text := range []string{
			name, strings.ToUpper(name), strings.ToLower(name), name + "1", name + " 2012", name + " S.",
			name + " " + names[(i+1)%len(names)], name + " " + names[(i*7+100)%len(names)],
		} {
			assert.False(t, rude.Flagged(text), text)
		}
	}
}

func TestOrdinaryTextIsNotFlagged(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"", " ", "***", "Ana L", "Anna L.", "AnaL", "Ana1", "Ana Lee", "Annalisa", "Phuc K.", "Fagan Alcock",
		"Shi T.", "Shi Tao", "Ana S", "Chris Hit", "Ben Igger", "Room 455", "Class 7B", "Period 3: Assessment",
		"Year 8 analysis", "Who reads best?", "Pass the title", "Saturday club",
		"Mr Bass's class", "Big Sam", "Therapist", "Grape Ape", "As Soon As", "CS 101", "Vitamin K",
	} {
		assert.False(t, rude.Flagged(text), text)
	}
}

func TestDisguisesAreFlagged(t *testing.T) {
	t.Parallel()
	for disguise, texts := range map[string][]string{
		"none":     {"shit", "Ass", "Mr Smith is a twat", "Period 3 bitches", "tits", "kkk"},
		"case":     {"SHIT", "sHiT", "FuCk", "DiCk", "SamTheTwat"},
		"accents":  {"fück", "shít", "ｆｕｃｋ", "sh\u200bit"},
		"digits":   {"sh1t", "5h1t", "shi7", "a55", "b1tch", "s1ut", "n1gg3r", "p3n15", "d1ckh3ad", "b00bs"},
		"signs":    {"a$$", "f*ck", "fvck", "sh!t", "shit!"},
		"numbered": {"shit123", "69ass69", "dick2012", "420 cock"},
		"spacing": {
			"f u c k", "s.h.i.t", "S_H_I_T", "a s s", "fu ck", "fuc k", "sh it", "c-u-n-t", "5 h 1 t", "Sam f u c k s",
		},
		"repeats": {"fuuuuuuck", "shiiiiit", "asssssss", "ccoocckk", "biiitch", "shitty"},
		"run together": {
			"xxfuckxx", "motherfucker", "bigdick", "eatshit", "suckmydick", "shitface", "fatass", "pieceofshit",
			"xXassXx", "ilovetits",
		},
		"beside names": {"Hassan ass", "Scunthorpe cunt", "Harshit is shit"},
	} {
		for _, text := range texts {
			assert.True(t, rude.Flagged(text), "%s: %s", disguise, text)
		}
	}
}

func BenchmarkFlagged(b *testing.B) {
	names := realNames(b)
	for i := 0; b.Loop(); i++ {
		rude.Flagged(names[i%len(names)])
	}
}
