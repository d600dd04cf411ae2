// Package spreadsheet makes a CSV file safe to open in Excel and its like.
package spreadsheet

import "regexp"

// ByteOrderMark makes Excel read a file as UTF-8.
const ByteOrderMark = "\uFEFF"

// formulaStart also matches after a semicolon, where a spreadsheet in a European locale begins a new cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// Inert puts an apostrophe wherever a formula could begin.
func Inert(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }
