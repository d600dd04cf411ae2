package identity_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"highlow/internal/identity"
	"highlow/internal/protocol"
)

func TestACodeWithASlipIsNoName(t *testing.T) {
	for text, cause := range map[string]protocol.Reason{
		"Bob7NZQ-2K8H-BQT4":  protocol.ErrNameIsCode,
		"7NZQ-2K8H-BQT4Bob":  protocol.ErrNameIsCode,
		"bob7nzq2k8hbqt4":    protocol.ErrNameIsCode,
		"Bob_7NZQ_2K8H_BQT4": protocol.ErrNameIsCode,
		"Bob 7NZQ 2KBH BQT":  protocol.ErrNameIsCode,
		"李明7NZQ 2K8H BQT4":   protocol.ErrNameIsCode,
		"7NZQ 2K8H BQT":      protocol.ErrCodeLength,
		"NZQ 2K8H BQT4":      protocol.ErrCodeLength,
		"7nzq 2kh bqt4":      protocol.ErrCodeLength,
		"7NZQ-2K8H-BQT":      protocol.ErrCodeLength,
		"7NZ Q2K 8HB QT":     protocol.ErrCodeLength,
		"7NZQ 2K88H BQT4":    protocol.ErrCodeLength,
		"BNZQ 2K8H BQT4":     protocol.ErrCodeMisread,
		"7NZO 2K8H B0T4":     protocol.ErrCodeMisread,
		"７ＮＺＯ　２Ｋ８Ｈ　ＢＱＴ４": protocol.ErrCodeMisread,
	} {
		_, err := identity.Name(text)
		assert.ErrorIs(t, err, cause, text)
	}
}

// Now and then a random code reads like words, so a few get through.
func TestNearlyEveryCodeWithASlipIsCaught(t *testing.T) {
	const tries = 1000
	random := rand.New(rand.NewPCG(1, 2))
	misread := strings.NewReplacer("8", "B", "2", "Z", "5", "S", "6", "G", "7", "1", "Q", "O", "D", "0", "V", "U")
	slips := map[string]func(code string, at int) string{
		"none":    func(code string, _ int) string { return code },
		"missing": func(code string, at int) string { return code[:at] + code[at+1:] },
		"doubled": func(code string, at int) string { return code[:at+1] + code[at:] },
		"misread": func(code string, at int) string { return code[:at] + misread.Replace(code[at:at+1]) + code[at+1:] },
	}
	for _, kind := range []string{"none", "missing", "doubled", "misread"} {
		for _, before := range []string{"", "Bob", "Ana Roy "} {
			missed := 0
			for i := range tries {
				code := strings.ReplaceAll(identity.PlayerCodeFrom(strconv.Itoa(i)), "-", " ")
				if _, err := identity.Name(before + slips[kind](code, random.IntN(3)*5+random.IntN(4))); err == nil {
					missed++
				}
			}
			t.Logf("%s after %q: %d missed", kind, before, missed)
			assert.LessOrEqual(t, missed, tries/100, "%s after %q", kind, before)
		}
	}
}

func TestOrdinaryNamesAreNotTakenForCodes(t *testing.T) {
	names := []string{
		"Mary Beth Park", "Sara Jane West", "Zack Tate Webb", "Mark JFK West", "Team R2D2 Park", "3rd Year Team",
		"7B Schwartzmann", "8 Schwarzenegger", "9A Fernandez Vega", "Krzysztof Szczepański 7C", "Nguyen Van Thanh 9B",
		"Matt 2024 Team", "Sam 23456789234", "s2345678 Kaya", "2fast2furious4you", "xX_Dark_Knight_Xx",
		"4th Grade Stars",
		"Period 3 Team Awesome", "Beth Ann Shaw 7B", "bot-9f3c2a7b4d8e", "load-test-0001", "Gamer4ever Max99",
		"Table 4 Seat 23 Row B", "Ben 7B Max 8C Eva 9D", "R2D2 fan club", "Tran Thanh Ngan", "5B Kwame Mensah",
	}
	given := strings.Fields(`Anna Beth Jack Zara Matt Gwen Sven Trey Bart Tess Seth Greg Max Eva Ahmed Zhang
		Kwame Dmytro`)
	family := strings.Fields("Park West Chen Tran Shah Wang Katz Berg Banks Szczepan Schwartz Mbeke Vazquez Hernandez")
	for _, first := range given {
		for _, last := range family {
			for _, tag := range []string{"7B", "9", "2027", "P3", "Jane"} {
				names = append(names, first+" "+last+" "+tag, first+" "+tag+" "+last, tag+" "+first+" "+last+"son")
			}
		}
	}
	for _, name := range names {
		if !identity.IsPlayerCode(name) {
			_, err := identity.Name(name)
			assert.NoError(t, err, name)
		}
	}
}
