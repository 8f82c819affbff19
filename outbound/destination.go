package outbound

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nyaruka/phonenumbers"

	"trunkline/queue"
)

// This file says whether a number may be called, and when.

// e164 matches a whole number, and prefix the start of one.
var (
	e164   = regexp.MustCompile(`^\+[1-9][0-9]{6,14}$`)
	prefix = regexp.MustCompile(`^\+[1-9][0-9]{0,14}$`)
)

// areaDigits is how many digits after a shared country code tell one of its countries from the others, as in +1 876 for Jamaica.
const areaDigits = 3

func checkDestination(entry string) error {
	if phonenumbers.GetSupportedRegions()[entry] || prefix.MatchString(entry) {
		return nil
	}
	return fmt.Errorf(`%q is neither a country, such as US or GB, nor a number or its start in quotes, such as "+4420"`, entry)
}

// allows says why a number in E.164 may not be called, or returns nil. A number that is listed whole may be of any kind.
func (s Settings) allows(number string) error {
	if slices.Contains(s.Allow, number) {
		return nil
	}
	parsed, err := phonenumbers.Parse(number, "")
	if err != nil || !phonenumbers.IsValidNumber(parsed) || phonenumbers.Format(parsed, phonenumbers.E164) != number {
		return errors.New("no country has such a number")
	}
	switch phonenumbers.GetNumberType(parsed) {
	case phonenumbers.FIXED_LINE, phonenumbers.MOBILE, phonenumbers.FIXED_LINE_OR_MOBILE, phonenumbers.VOIP, phonenumbers.TOLL_FREE:
	default:
		return errors.New("it is a premium-rate, shared-cost or other service number, which outbound.allow must list whole")
	}
	code, region := int(parsed.GetCountryCode()), phonenumbers.GetRegionCodeForNumber(parsed)
	shortest := len("+" + strconv.Itoa(code))
	if region != phonenumbers.GetRegionCodeForCountryCode(code) {
		shortest += areaDigits
	}
	covers := func(entry string) bool {
		return entry == region || len(entry) >= shortest && strings.HasPrefix(number, entry)
	}
	if !slices.ContainsFunc(s.Allow, covers) {
		return fmt.Errorf("it is a number in %s that outbound.allow does not cover", region)
	}
	return nil
}

// zones returns every time zone that a callee may be in, or none if that is not known.
func (s Settings) zones(r Request) []string {
	if r.TimeZone != "" {
		return []string{r.TimeZone}
	}
	parsed, err := phonenumbers.Parse(r.To, "")
	if err == nil && phonenumbers.IsValidNumber(parsed) {
		place := r.To
		if kind := phonenumbers.GetNumberType(parsed); kind != phonenumbers.FIXED_LINE && kind != phonenumbers.FIXED_LINE_OR_MOBILE {
			place = strconv.Itoa(int(parsed.GetCountryCode())) // it may be anywhere in its country
		}
		zones, err := phonenumbers.GetTimezonesForPrefix(place)
		if err == nil && !slices.Contains(zones, phonenumbers.UNKNOWN_TIMEZONE) {
			return zones
		}
	}
	if own := s.hours().TimeZone; own != "" {
		return []string{own}
	}
	return nil
}

// nextOpening returns the first time from one on, and before the request's Until, that is within the hours in all of the callee's zones.
func (s Settings) nextOpening(r Request, from time.Time) (time.Time, bool) {
	var local []queue.Hours
	for _, zone := range s.zones(r) {
		hours := s.hours()
		hours.TimeZone = zone
		local = append(local, hours)
	}
	for at, found := from, len(local) > 0; found && at.Before(r.Until); {
		closed := slices.IndexFunc(local, func(h queue.Hours) bool { return !h.Open(at) })
		if closed < 0 {
			return at, true
		}
		at, found = local[closed].NextOpening(at)
	}
	return time.Time{}, false
}
