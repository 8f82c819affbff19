package e2e

import "time"

// inAnotherDay returns settings for analytics whose date differs from that of UTC, and whose midnight is an hour away or more.
func inAnotherDay() string {
	if time.Now().UTC().Hour() < 11 {
		return "analytics: {time_zone: Etc/GMT+12}\n"
	}
	return "analytics: {time_zone: Pacific/Kiritimati}\n"
}

// avoidMidnight waits for the next day of UTC if it is about to begin, since the daily limits start again then.
func avoidMidnight() {
	const day = 24 * time.Hour
	if left := time.Until(time.Now().Truncate(day).Add(day)); left < time.Minute {
		time.Sleep(left)
	}
}
