package catalog

import "strings"

// Nearest is Find for a tag that may say more than ours do, such as "es-MX".
func Nearest(tag string) (*Language, bool) {
	if language, found := Find(tag); found {
		return language, true
	}
	base, _, _ := strings.Cut(tag, "-")
	return Find(base)
}

// Tags lists the tags of the Languages.
func Tags() (tags []string) {
	for _, language := range Languages() {
		tags = append(tags, language.Tag())
	}
	return tags
}
