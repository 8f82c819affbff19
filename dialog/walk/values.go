package walk

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog/action"
)

// This file makes up values that lie at and beside the constants of conditions.

// around returns some constants, the values next to them, and those between two numbers.
func around(constants []any) (values []any) {
	var numbers []float64
	for _, constant := range constants {
		switch constant := constant.(type) {
		case json.Number:
			number, _ := constant.Float64()
			numbers = append(numbers, number)
		case float64:
			numbers = append(numbers, constant)
		case string:
			values = append(values, constant, shifted(constant, 1), shifted(constant, -1))
		case bool:
			values = append(values, true, false)
		default:
			values = append(values, constant)
		}
	}
	slices.Sort(numbers)
	for i, number := range slices.Backward(numbers) {
		values = append(values, number+1, number, number-1)
		if i > 0 && number-numbers[i-1] <= 1 {
			values = append(values, (number+numbers[i-1])/2)
		}
	}
	return distinct(values)
}

// shifted moves a date, a time or digits by some of its smallest unit. Other text comes back as it is.
func shifted(text string, by int) string {
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day.AddDate(0, 0, by).Format(time.DateOnly)
	}
	if moment, err := time.Parse(clockLayout, text); err == nil {
		return moment.Add(time.Duration(by) * time.Minute).Format(clockLayout)
	}
	if number, err := strconv.Atoi(text); err == nil && number+by >= 0 {
		return fmt.Sprintf("%0*d", len(text), number+by)
	}
	return text
}

const clockLayout = "15:04"

func distinct[T any](values []T) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool {
		key := fmt.Sprintf("%#v", value)
		again := seen[key]
		seen[key] = true
		return again
	})
}

// within returns a sample with a constant at its start, and with it at its end, for conditions on a part of a code.
func within(sample string, constant any) []string {
	part := action.Text(constant)
	if part == "" || len(part) >= len(sample) {
		return nil
	}
	return []string{part + sample[len(part):], sample[:len(sample)-len(part)] + part}
}

// mostCombinations bounds the results of one action, and the circumstances that a conversation starts in.
const mostCombinations = 100

// combinations returns every way of giving each name one of its options, and true.
// If there are too many, it returns some in which every option occurs, and false.
func combinations(options map[string][]any) (all []map[string]any, complete bool) {
	names := slices.Sorted(maps.Keys(options))
	total, longest := 1, 0
	for _, name := range names {
		total = min(total*len(options[name]), mostCombinations+1)
		longest = max(longest, len(options[name]))
	}
	complete = total <= mostCombinations
	random := rand.New(rand.NewPCG(1, 1))
	for n := range total {
		combination, rest := map[string]any{}, n
		for _, name := range names {
			count := len(options[name])
			switch {
			case complete:
				combination[name], rest = options[name][rest%count], rest/count
			case n < longest:
				combination[name] = options[name][n%count]
			default:
				combination[name] = options[name][random.IntN(count)]
			}
		}
		all = append(all, combination)
	}
	return all, complete
}

// longestList bounds a list that is made up to have a length, or an item at an index.
const longestList = 100

// nest returns a container with a value at a path such as items.0.price.
func nest(container any, path string, value any) any {
	if path == "" {
		return value
	}
	key, rest, _ := strings.Cut(path, ".")
	if index, err := strconv.Atoi(key); err == nil && index < longestList {
		list, _ := container.([]any)
		list = append(slices.Clone(list), make([]any, max(0, index+1-len(list), 1-len(list)))...)
		list[max(index, 0)] = nest(list[max(index, 0)], rest, value)
		return list
	}
	object := map[string]any{}
	if given, ok := container.(map[string]any); ok {
		object = maps.Clone(given)
	}
	object[key] = nest(object[key], rest, value)
	return object
}
