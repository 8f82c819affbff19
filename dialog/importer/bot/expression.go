package bot

import (
	"regexp"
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
	var result string
	tokens := token.FindAllString(source, -1)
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
		if i > 0 && tokens[i-1] != "(" && word != ")" {
			result += " "
		}
		result += word
	}
	return result, result != ""
}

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
