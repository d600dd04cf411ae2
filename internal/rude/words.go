package rude

import "strings"

// kind says where an entry of the dictionary counts.
type kind uint8

const (
	_ kind = iota
	// anywhere is rude even inside a longer word.
	anywhere
	// alone is rude only as a whole word, or run together with joiners and
	// other rude words, because real names contain it.
	alone
	// joiner is harmless, and is what insults are built with.
	joiner
	// innocent is a real name, or its start, that would match another entry.
	innocent
)

var entries = map[kind]string{
	anywhere: `arsehole arschloch asshole ballsack bastard biatch bitch blowjob bollock bullshit butthole buttplug
		clitoris cocksuck cumshot cunnilingus cunt deeznuts dickhead dildo douchebag dumbass ejaculat faggot fck
		fellatio fuck goddamn handjob hentai hitler hurensohn jackass jerkoff kukluxklan masturbat molester motherfuk
		nigga nigger nutsack onlyfans orgasm paedophil pedophil penis pornhub prostitut pussy retard rimjob scheisse
		scrotum shithead shithole siegheil testicle vagina wanker whore`,
	alone: `anal anus arse ass asses azz boner boob boobies btch bugger buttface butthead chink clit cock coon crap
		crappy cum dick douche dyke fag fcuk fuc fuk fuker fukin fuking fuq fux gook gtfo horny idiot incest jizz kike
		kkk kurwa kys merde mierda milf moron nazi nude paedo paki pedo pendejo phuck piss pissed pissing poop poopy
		porn porno prick pube pussies puta putain rape raped rapist semen sex sexy shit shite shiter shiting shity
		shyt skank slut sluty spastic sperm spic stfu thot tit tities tity tosser tranny turd twat wank wanking
		wetback wtf`,
	joiner: `bad bag big black boy brain breath bucket dead dip dirty dog dumb eat eater face fat giant girl hair
		hairy hard hat head hole holy horse hot huge iam ihate ilike ilove kick king kiss lick licker little lol lord
		lover machine master me mega mom monster mr mrs mum muncher my of off piece small smart smelly stain stupid
		suck sucker super tiny ur white wipe xx you your`,
	innocent: `bonner penistone rapee scunthorpe shiite tiit whitler`,
}

// node is a place in a trie of the entries.
type node struct {
	next [26]*node
	kind kind
}

var dictionary = func() *node {
	root := &node{}
	for kind, words := range entries {
		for word := range strings.FieldsSeq(words) {
			at := root
			for _, letter := range word {
				if at.next[letter-'a'] == nil {
					at.next[letter-'a'] = &node{}
				}
				at = at.next[letter-'a']
			}
			at.kind = kind
		}
	}
	return root
}()
