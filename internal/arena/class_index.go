package arena

import (
	"maps"
	"slices"

	"highlow/game"
	"highlow/internal/identity"
)

// classIndex holds every class, by code and by teacher.
type classIndex struct {
	byCode    map[string]*game.Class
	byTeacher map[int64]map[string]*game.Class
}

func newClassIndex(classes map[string]*game.Class) classIndex {
	index := classIndex{map[string]*game.Class{}, map[int64]map[string]*game.Class{}}
	for code, class := range classes {
		index.set(code, class)
	}
	return index
}

// set replaces or adds a class, or removes it if class is nil.
func (x classIndex) set(code string, class *game.Class) {
	if old := x.byCode[code]; old != nil {
		delete(x.byCode, code)
		for _, teacher := range old.Teachers {
			delete(x.byTeacher[teacher], code)
			if len(x.byTeacher[teacher]) == 0 {
				delete(x.byTeacher, teacher)
			}
		}
	}
	if class == nil {
		return
	}
	x.byCode[code] = class
	for _, teacher := range class.Teachers {
		if x.byTeacher[teacher] == nil {
			x.byTeacher[teacher] = map[string]*game.Class{}
		}
		x.byTeacher[teacher][code] = class
	}
}

// ClassesTitled finds a teacher's classes by title, in the order of their making. Those that
// they have taken on hide any that they were only added to.
func (a *Arena) ClassesTitled(teacher int64, title string) []*game.Class {
	a.mu.Lock()
	found := slices.Collect(maps.Values(a.classes.byTeacher[teacher]))
	a.mu.Unlock()
	key := identity.NameKey(title)
	found = slices.DeleteFunc(found, func(class *game.Class) bool { return identity.NameKey(class.Title) != key })
	if slices.ContainsFunc(found, func(class *game.Class) bool { return class.TakenOnBy(teacher) }) {
		found = slices.DeleteFunc(found, func(class *game.Class) bool { return !class.TakenOnBy(teacher) })
	}
	slices.SortFunc(found, func(a, b *game.Class) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return found
}
