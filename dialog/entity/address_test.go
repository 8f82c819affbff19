package entity

import "testing"

func TestAddresses(t *testing.T) {
	def := Definition{Type: "address"}
	expect(t, def, "en-GB", `
		I'm moving to 14 Station Road, Cambridge, CB1 2AB next week => 14 Station Road, Cambridge, CB1 2AB
		? it's flat two fourteen station road cambridge c b one two a b => Flat 2, 14 Station Road, Cambridge, CB1 2AB
		? two twenty one b baker street in london => 221B Baker Street, London
		? number 10 Downing Street London SW1A 2AA please => 10 Downing Street, London, SW1A 2AA
		? 3 St. John's Park Road, Newcastle upon Tyne => 3 St. John's Park Road, Newcastle upon Tyne
		? 4 The Green => 4 The Green
		? 12 Kingsway => 12 Kingsway
		? Rose Cottage, Mill Lane, Ely, cb7 4aa => Rose Cottage, Mill Lane, Ely, CB7 4AA
		? 9 Mill Lane and I want a new meter => 9 Mill Lane
		? 9 Mill Lane, sorry, 19 Mill Lane => 19 Mill Lane
		? I can smell gas =>
		? give me two minutes =>
		? I have 2 cats =>
		? Station Road =>
		? I don't know =>
		it is 2 miles down the road =>`)
	expect(t, def, "en-US", `
		send it to 1600 Pennsylvania Ave NW, Washington, DC 20500 => 1600 Pennsylvania Ave NW, Washington, DC, 20500
		? 350 5th Avenue apt 4C New York 10118-0110 => 350 5th Avenue, Apt 4C, New York, 10118-0110
		? one oh five north main street springfield six two seven oh four => 105 North Main Street, Springfield, 62704`)
}

func TestCardNumbers(t *testing.T) {
	expect(t, Definition{Type: "card_number"}, "en-GB", `
		use 4111 1111 1111 1111 12/28 => 4111111111111111
		? 4111-1111-1111-1111 => 4111111111111111
		? 3782 822463 10005 => 378282246310005
		? four two four two, four two four two, forty two forty two, 4242 => 4242424242424242
		? 4111 1111 1111 1112 =>
		? 4111 1111 => ...
		? 4222222222222 => ...
		4111 1111 =>`)
}

func TestCardExpiries(t *testing.T) {
	expect(t, Definition{Type: "card_expiry"}, "en-US", `
		? 12/28 => 2028-12
		? 0329 => 2029-03
		? 1/2030 => 2030-01
		? oh three twenty nine => 2029-03
		? three slash twenty nine => 2029-03
		? one twenty nine => 2029-01
		? it's November twenty twenty eight => 2028-11
		? March 27 => 2027-03
		? March => ...
		? 02/27 =>
		? 13/28 =>
		? 12/75 =>
		4111 1111 1111 1111 12/28 123 => 2028-12
		it expires in May 2029 => 2029-05
		pay on 12/28 =>`)
}
