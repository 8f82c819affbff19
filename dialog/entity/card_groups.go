package entity

// This file reads a card number that is said in even groups with no pauses written between them. The plainest reading
// of such words may join two groups: "vingt sept" is 27, but may be 20 and the start of "sept mille".

// longestGroup is the most tokens that four digits take: "neuf mille neuf cent quatre-vingt-dix-neuf".
const longestGroup = 10

// groupedCardAt returns the card number that the words from token i on make in twos, threes or fours, if they make one.
func (p *digitParser) groupedCardAt(i int) (card string, end int) {
	if !p.IsLetters(i) || !p.Has(i, p.integers.words.Openers) {
		return "", i
	}
	first := p.integers.inWords(i)
	next := p.skipCardGap(p.Skip(first.end, p.integers.words.And))
	goesOn := p.IsFigures(next) || p.Has(next, p.integers.words.Openers)
	if first.n < 10 || !goesOn { // digits one by one, or a number by itself
		return "", i
	}
	for _, size := range []int{2, 4, 3} {
		if card, end := p.moreGroups("", i, size); card != "" {
			return card, end
		}
	}
	return "", i
}

// moreGroups tries each way to go on from token i, the longest first. A group is one number, after any zeros that fill it.
// Only the last group may be short.
func (p *digitParser) moreGroups(digits string, i, size int) (card string, end int) {
	room := size - len(digits)%size
	numbers, last := p.integers.words, i
	for last < i+longestGroup && (p.IsFigures(last) || p.Has(last, numbers.Openers) || p.Has(last, numbers.And) || p.Is(last, ",")) {
		last = max(last+1, p.Skip(last, numbers.Cardinals.Set))
	}
	for end := last; end > i; end-- {
		head := &sentence{p.Head(end), p.answers, p.asked}
		ways, after := newDigitParser(&integerParser{head, numbers}, 0).piece(i)
		if after != end || len(ways[0]) > room {
			continue
		}
		longer := digits + ways[0]
		if isCard([]byte(longer)) && hasUsualForm([]byte(longer), true) {
			return longer, end
		}
		if len(longer) < longestCard && (len(ways[0]) == room || ways[0] == "0") {
			if card, cardEnd := p.moreGroups(longer, p.skipCardGap(end), size); card != "" {
				return card, cardEnd
			}
		}
	}
	return "", i
}

// groupedCards returns each such card number as a run of one piece. That takes in the number words
// straight after it, since a shorter reading of the same words may pass the Luhn check by chance.
func (p *digitParser) groupedCards() (runs [][]span) {
	const fewestTokens = 5
	words := p.integers.words
	for i := 0; i <= p.Len()-fewestTokens; i++ {
		card, end := p.groupedCardAt(i)
		if card == "" {
			continue
		}
		for limit := end + longestGroup; end < limit && p.Has(p.skipMarkOr(end, words.And, ","), words.Openers); {
			end = max(end+1, p.Skip(end, words.Cardinals.Set))
		}
		runs = append(runs, []span{{p.Token(i).Start, p.Token(end - 1).End, card}})
	}
	return runs
}
