package dino

import "highlow/internal/draw"

// patch is art laid over what is already there. Spaces around a line let the
// background through; spaces inside it do not.
type patch struct {
	x, y int
	ink  draw.Ink
	art  string
}

// build is one size of dinosaur. Its box includes the room for a hat.
type build struct {
	width, height int
	body          patch
	// The parts that move, by pose.
	faces, arms, legs [poses]patch
	costumes          [costumes][]patch
	// held is what each costume puts in the hand, when the arm is out.
	held [costumes]patch
}

func skin(x, y int, art string) patch { return patch{x, y, draw.Green, art} }

var large = build{
	width: 40, height: 15,
	body: skin(0, 3, `
                    .--------.
                  <|          '---.
                  <|            .. )
                  <|             .'
                  <|      .-----'
              /\_/       |
 |\       /\_/           |
 | \__/\_/            :: |
  \                   :: /
   '-.___              .'`),
	faces: [poses]patch{
		asking:    {23, 4, draw.Plain, "\n(o)\n\n \\________"},
		kickLeft:  {23, 4, draw.Plain, "\n ^\n\n \\_v_v_v_v"},
		kickRight: {23, 4, draw.Plain, "\n >\n\n \\_v_v_v_v"},
		cheering:  {23, 4, draw.Plain, "\n ^\n\n \\_v_v_v_v"},
	},
	arms: [poses]patch{
		asking:    skin(25, 9, "\n|==<"),
		kickLeft:  skin(25, 8, "\n| _V\n|=/"),
		kickRight: skin(25, 9, "\n|=\\_\n|  ^"),
		cheering:  skin(25, 8, "\n|\\V/\n|=/"),
	},
	legs: [poses]patch{
		asking: skin(9, 13, `
'-\  \--|  |'
  /___> |___>`),
		kickLeft: skin(5, 13, `
 ___'/  /---|  |'
<______/    |___>`),
		kickRight: skin(9, 13, `
'-|  |---\  \___/\
  |___>   \______/`),
		cheering: skin(8, 13, `
 '/  /---\  \'
<___/     \___>`),
	},
	costumes: [costumes][]patch{
		Detective: {
			{16, 1, draw.Yellow, `
      __><__
     /#/##\#\
 ___/#/####\#\____`},
			{19, 8, draw.Red, "\n=#=#=#=\n#\n#"},
		},
		Wizard: {
			{17, 0, draw.Magenta, `
       /\_*
      / *\
     /*   \
 ___/___*__\___`},
			{12, 8, draw.Magenta, `
     __.--(*)
   _/ *  . /
 _/ .   * /
/__*_____/`},
		},
		Champion: {
			{20, 1, draw.Yellow, `
o  o  o  o
|\/ \/ \/|
|_*__*__*|`},
			{22, 8, draw.Red, "\n|><|"},
		},
	},
	held: [costumes]patch{
		Detective: {29, 8, draw.Cyan, `
    .-.
---( / )
    '-'`},
		Wizard: {29, 8, draw.Yellow, `
    \ /
-----*-
    / \`},
	},
}

var small = build{
	width: 24, height: 7,
	body: skin(0, 2, `
          <|    '-.
          <|       )
|\__/\_/\_/   .---'
 '-._         /`),
	faces: [poses]patch{
		asking:    {13, 2, draw.Plain, "\no\n\\_____"},
		kickLeft:  {13, 2, draw.Plain, "\n^\n\\_v_v_"},
		kickRight: {13, 2, draw.Plain, "\n>\n\\_v_v_"},
		cheering:  {13, 2, draw.Plain, "\n^\n\\_v_v_"},
	},
	arms: [poses]patch{
		asking:    skin(15, 5, "\n=<"),
		kickLeft:  skin(15, 5, "\n=V"),
		kickRight: skin(15, 5, "\n=^"),
		cheering:  skin(15, 5, "\n=V"),
	},
	legs: [poses]patch{
		asking:    skin(5, 6, "\n'-|_>-|_>"),
		kickLeft:  skin(4, 6, "\n<__/--|_>'"),
		kickRight: skin(5, 6, "\n'-|_>-\\__>"),
		cheering:  skin(5, 6, "\n<_/---\\_>"),
	},
	costumes: [costumes][]patch{
		Detective: {{9, 0, draw.Yellow, "\n   _><_\n__/####\\__"}},
		Wizard:    {{9, 0, draw.Magenta, "\n    /\\*\n __/*_\\__"}},
		Champion:  {{11, 0, draw.Yellow, "\no o o\n|VVV|"}},
	},
	held: [costumes]patch{
		Detective: {17, 5, draw.Cyan, "\n-(/)"},
		Wizard:    {17, 5, draw.Yellow, "\n--*"},
	},
}

// Scenery. Each piece is placed by the scene.
var (
	sun = patch{ink: draw.Yellow, art: `
  \ | /
-- (_) --
  / | \`}
	moon = patch{ink: draw.Yellow, art: `
 ,-,
/ (
\ (
 '-'`}
	cloud = patch{ink: draw.Cyan, art: `
   .--.
.-(    ).__
(__.___.___)`}
	flier = patch{ink: draw.Blue, art: `
/\_o_/\`}
	smoke = patch{ink: draw.Faint, art: `
    (  )
  ( )
  ()`}
	sparks = patch{ink: draw.Red, art: `
*  .  *
 \ | /
  \|/`}
	volcano = patch{ink: draw.Red, art: `
      /^^^\
     / ) ( \
    /  ( .  \
   / .    .  \
  /     .     \
 /  .       .  \`}
	palm = patch{ink: draw.Green, art: `
  _.-._ _.-._
 /  _.-Y-._  \
   / o/|\o \
      )|
      )|
      |(
      |(
     /__\`}
	fern = patch{ink: draw.Green, art: `
\\|//`}
	egg = patch{ink: draw.Plain, art: `
 .-.
(_._)`}
)
