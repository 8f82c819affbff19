package bot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// token matches one part of a condition: text, a variable in braces or brackets, a word or number, or a sign.
	token  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|\{[^{}]*\}|\[[^\[\]]*\]|[$\pL\pN_][\pL\pN_.\-]*|[<>!=]=|&&|\|\||\S`)
	number = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})(\.\d+)?$`)
)

var signs = map[string]string{
	"=": "==", "==": "==", "!=": "!=", "<": "<", ">": ">", "<=": "<=", ">=": ">=", "(": "(", ")": ")", "+": "+", "-": "-",
	"AND": "and", "&&": "and", "OR": "or", "||": "or", "NOT": "not", "!": "not", "NULL": Blank, "TRUE": "true", "FALSE": "false",
}

// Expression translates a condition. The function gives the name of the variable that a token refers to, or nothing.
// A bare word is text. The result is false if the condition uses anything that has no counterpart, such as a function.
func Expression(source string, variable func(token string) string) (string, bool) {
	tokens := token.FindAllString(source, -1)
	words := make([]string, len(tokens))
	for i, word := range tokens {
		opens := i+1 < len(tokens) && tokens[i+1] == "("
		switch sign, name := signs[strings.ToUpper(word)], variable(word); {
		case sign == "not" && !opens: // products differ on how much of what follows it denies
			return "", false
		case sign != "":
			word = sign
		case name != "":
			word = Variable(name)
		case number.MatchString(word):
		case len(word) > 1 && (word[0] == '"' || word[0] == '\''):
			word = Quote(strings.ReplaceAll(word[1:len(word)-1], `\"`, `"`))
		case Name(word) == word && !opens:
			word = Quote(word)
		default:
			return "", false
		}
		words[i] = word
	}
	loosenComparisons(words)
	var result string
	for i, word := range words {
		if i > 0 && words[i-1] != "(" && word != ")" {
			result += " "
		}
		result += word
	}
	return result, result != ""
}

// loosenComparisons makes 2 and "2" alike wherever a variable is compared with one of them, and so true and "true".
// An export does not say which of the two a variable holds, and a condition here tells them apart.
func loosenComparisons(words []string) {
	calculates := func(i int) bool { return i >= 0 && i < len(words) && (words[i] == "+" || words[i] == "-") }
	for i := 1; i+1 < len(words); i++ {
		variable, constant := i-1, i+1
		if !isVariable(words[variable]) {
			variable, constant = constant, variable
		}
		bare := strings.Trim(words[constant], `"`)
		isNumber, isQuotedTruth := number.MatchString(bare), words[constant] == `"true"` || words[constant] == `"false"`
		switch sign := words[i]; {
		case !isVariable(words[variable]) || !isNumber && !isQuotedTruth || calculates(i-2) || calculates(i+2):
		case sign == "==":
			words[i-1], words[i], words[i+1] = words[variable], "in", "["+bare+", "+Quote(bare)+"]"
		case sign == "!=":
			words[i-1], words[i], words[i+1] = words[variable], "not in", "["+bare+", "+Quote(bare)+"]"
		case isNumber && slices.Contains([]string{"<", ">", "<=", ">="}, sign):
			words[constant] = bare
		}
	}
}

func isVariable(word string) bool { return strings.HasPrefix(word, "${") }

// Quote returns the expression for a text.
func Quote(text string) string { return strings.ReplaceAll(strconv.Quote(text), "${", `\x24{`) }

// Constant returns the expression for a value that an export writes as text, but may compare as a number.
func Constant(text string) string {
	if number.MatchString(text) {
		return text
	}
	return Quote(text)
}

// Joined returns the expression that gives the same text as a template.
func Joined(template string) string {
	if Reference.FindString(template) == template && template != "" {
		return template
	}
	var parts []string
	variables := Reference.FindAllString(template, -1)
	for i, text := range Reference.Split(template, -1) {
		if text != "" {
			parts = append(parts, Quote(strings.ReplaceAll(text, "${$}", "$")))
		}
		if i < len(variables) {
			parts = append(parts, "string("+variables[i]+")")
		}
	}
	if len(parts) == 0 {
		return Blank
	}
	return strings.Join(parts, " + ")
}
