package entity

import "testing"

func TestMoney(t *testing.T) {
	def := Definition{Type: "money"}
	expect(t, def, "en-US", `
		send $1,250.5 => 1250.50
		twenty nine dollars and five cents => 29.05
		seventy five dollars sixty three => 75.63
		a dollar fifty => 1.50
		one fifty five dollars => 1.55|155
		fifty cents => 0.50
		$2.5 million or $3k => 2500000; 3000
		20 bucks on the 5th => 20
		50 euros => 50 EUR
		10 Canadian dollars => 10 CAD
		fifty =>
		? 500 bucks from account 12345678 => 500
		? fifty => 50
		? twelve fifty => 12.50|1250
		? 12*50 => 12.50
		? ten dollars and => ...
		? in 3 days =>`)
	expect(t, def, "en-GB", "£5 and 20p => 5.20\n$5 => 5 USD")
	expect(t, Definition{Type: "money", Currency: "EUR", Max: "100"}, "en", "€50, $50 or €500 => 50")
}

func TestPhone(t *testing.T) {
	def := Definition{Type: "phone"}
	expect(t, def, "en-US", `
		call (415) 555-0123 today => +14155550123
		one eight hundred five five five oh one double two => +18005550122
		plus 44 20 7946 0958 => +442079460958
		? 415 555 => ...
		? 555 0123 => ...
		? 415 555 0123 44 =>
		order 12345 =>`)
	expect(t, def, "en-GB", "oh double seven double oh nine double oh one two three => +447700900123\n? 07700 9001 => ...")
}

func TestEmail(t *testing.T) {
	expect(t, Definition{Type: "email"}, "en", `
		write to Jo-Ann.Lee+x@Mail.Example.co.uk. Thanks => jo-ann.lee+x@mail.example.co.uk
		contact j-k@a-b.org or one@two.com => j-k@a-b.org; one@two.com
		my email is john dot smith at g mail dot com thanks => john.smith@gmail.com
		? j o e underscore forty two at example dot co dot u k => joe_42@example.co.uk
		? J-O-E at example.com => joe@example.com
		? it's john smith at example.com => johnsmith@example.com
		? john dot smith@example.com => john.smith@example.com
		? John smith@example.com => johnsmith@example.com|smith@example.com
		? john at example dot => ...
		I shop at example.com =>
		bob@example =>`)
}

func TestName(t *testing.T) {
	expect(t, Definition{Type: "name"}, "en", `
		Hi, this is Ana de la Cruz and I need help => Ana de la Cruz
		my name is john smith => John Smith
		I'm calling about New York =>
		my name is wrong =>
		? Mary-Jane O'Connor => Mary-Jane O'Connor
		? um, it's Stephen day => Stephen Day
		? Mr. Patel => Patel
		? Jon Smith, S-M-Y-T-H => Jon Smyth
		? l double e => Lee
		? a person please =>
		? why do you need that =>`)
}
