package identity_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/identity"
	"highlow/internal/protocol"
)

func TestWhatHasTheShapeOfACodeIsNoName(t *testing.T) {
	for text, cause := range map[string]protocol.Reason{
		"Bob7NZQ-2K8H-BQT4":  protocol.ErrNameIsCode,
		"7NZQ-2K8H-BQT4Bob":  protocol.ErrNameIsCode,
		"Bob_7NZQ_2K8H_BQT4": protocol.ErrNameIsCode,
		"Bob 7NZQ 2KBH BQT":  protocol.ErrNameIsCode,
		"李明7NZQ 2K8H BQT4":   protocol.ErrNameIsCode,
		"7NZQ 2K8H BQT":      protocol.ErrCodeLength,
		"7NZQ-2K8H-BQT":      protocol.ErrCodeLength,
		"BNZQ-2K8H-BQT4":     protocol.ErrCodeMisread,
	} {
		_, err := identity.Name(text)
		assert.ErrorIs(t, err, cause, text)
	}
}

func TestEveryCodeWithASlipMayBeACode(t *testing.T) {
	misread := strings.NewReplacer("2", "Z", "3", "E", "4", "A", "5", "S", "6", "G", "7", "T", "8", "B", "9", "g")
	ukrainian := func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return []rune("ФИСВУАПРШОЛДЬТЩЗЙКІЕГМЦЧНЯ")[r-'A']
		}
		return r
	}
	for i := range 1000 {
		code := identity.PlayerCodeFrom(strconv.Itoa(i))
		at := 1 + i%(len(code)-1)
		for _, slip := range []string{
			strings.Map(ukrainian, code), code[:9], misread.Replace(code[:1]) + code[1:],
			code[:at] + code[at+1:], code[:at+1] + code[at:],
		} {
			for _, separator := range []string{"-", " ", ""} {
				typed := strings.ReplaceAll(slip, "-", separator)
				assert.True(t, identity.MayBeCode(typed), typed)
				assert.True(t, identity.MayBeCode("Ana Roy "+typed), typed)
			}
		}
	}
	for _, name := range []string{"Christopher Featherstone", "Sarah Bennett", "Player 7", "Олександра", "Ada 7B"} {
		assert.False(t, identity.MayBeCode(name), name)
	}
}

func TestOrdinaryNamesAreNotRefusedAsCodes(t *testing.T) {
	for _, name := range []string{
		"Mary Beth Park", "Team R2D2 Park", "3rd Year Team", "7B Schwartzmann", "Krzysztof Szczepański 7C",
		"Matt 2024 Team", "Sam 23456789234", "s2345678 Kaya", "2fast2furious4you", "xX_Dark_Knight_Xx",
		"4th Grade Stars", "bot-9f3c2a7b4d8e", "load-test-0001", "Table 4 Seat 23 Row B",
	} {
		_, err := identity.Name(name)
		assert.NoError(t, err, name)
	}
}

func TestACodeIsFoundInOtherText(t *testing.T) {
	for text, holds := range map[string]bool{
		"it is 7NZQ-2K8H-BQT4, ok?": true,
		"code:7nzq2k8hbqt4":         true,
		"x7NZQ – 2K8H – BQT4x":      true,
		"7NZQ 2K8H BQT4":            true,
		"７ＮＺＱ－２Ｋ８Ｈ－ＢＱＴ４":            true,
		"7NZQ-2K8H-BQ":              true,
		"7th Grade Math":            false,
		"2627 Math 7":               false,
		"2345-6789-2345":            false,
		"234567892345":              false,
		"s2345678@westtech.example": false,
	} {
		assert.Equal(t, holds, identity.HoldsCode(text), text)
	}
}
