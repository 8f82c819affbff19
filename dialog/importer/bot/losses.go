package bot

import "trunkline/dialog/importer/export"

// The losses that several products have in common.
var (
	LostCondition = export.Loss{
		Problem: "A condition or a value uses something that has no counterpart, so what depends on it was left out.",
		Advice:  "Write it as an if or a set step.",
	}
	LostPayload = export.Loss{
		Problem: "A custom payload is now an event named payload, which callers do not see.",
		Advice:  "Have your client software handle the event, or write it as a response with choices or cards.",
	}
	LostSSML = export.Loss{Problem: "SSML markup was removed, and its words were kept.", Advice: "Set pauses and pronunciations under speaking."}
	LostList = export.Loss{Problem: "A slot took a list of values, and now takes one.", Advice: "Add a slot for each further value."}
	LostJump = export.Loss{
		Problem: "A jump leads to something that the export lacks, or back to a step that is no question. The steps end there.",
		Advice:  "Add a run or an again step.",
	}
	LostNegatives = export.Loss{
		Problem: "Examples of what the bot should not understand were left out.",
		Advice:  "An agent refuses what is unlike its utterances. Give an intent to any request that it still mistakes.",
	}
)
