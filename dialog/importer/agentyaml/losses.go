package agentyaml

import (
	"fmt"

	"trunkline/dialog/importer/export"
)

var (
	lostCode = export.Loss{
		Problem: "A webhook, function or custom action ran here, and exports do not hold code. An action stands in for it, which does nothing in previews and tests, and fails for real callers.",
		Advice:  "Before callers reach the agent, give each entry under actions a url in place of canned and test_only.",
	}
	lostAnswer = export.Loss{
		Problem: "The bot had no words of its own here, and left the answer to code. The agent now says the values that it has understood.",
		Advice:  "Write a response.",
	}
	lostPrompt = export.Loss{Problem: "A required slot has no prompt, so the agent asks for it by its name.", Advice: "Write a prompt."}
	lostOpen   = export.Loss{
		Problem: "An entity also took values that it does not list. It now takes only those that it lists, or that utterances mark.",
		Advice:  "Add the other values, or give its slots the entity text.",
	}
	lostValue   = export.Loss{Problem: "A value or a synonym has no letter or digit, and was left out.", Advice: "Give it in words."}
	lostPattern = export.Loss{Problem: "An entity has both values and patterns. Its values are now part of the pattern, without their synonyms' meaning."}
	lostEntity  = export.Loss{Problem: "A slot's entity is missing, empty or left out, so the slot takes any text.", Advice: "Define the entity."}
	lostLoop    = export.Loss{Problem: "Steps led back to themselves with no question on the way. They now end instead.", Advice: "Ask something within the loop."}
	lostAfter   = export.Loss{Problem: "Steps come after the end of the conversation or a handover, and were left out."}
	lostWay     = export.Loss{
		Problem: "Nothing leads to this intent, page or form. It is kept as a shared flow.",
		Advice:  "Give it utterances, add a step that runs it, or delete it.",
	}
	lostContext = export.Loss{
		Problem: "An intent needs a context that only code set, so callers cannot reach it. The flow set_by_code lists those contexts.",
		Advice:  "Add the context to the exit_contexts of the intent that should lead here.",
	}
	lostVersion = export.Loss{Problem: "A response has words only for some languages, channels or conditions. One of its versions now serves the others too.", Advice: "Add the missing versions."}
)

func lostType(name string) export.Loss {
	return export.Loss{
		Problem: fmt.Sprintf("The type %.80s has no counterpart in the agent's languages, so its slots take any text.", name),
		Advice:  "Define an entity with the values that you serve.",
	}
}

func lostVariable(name string) export.Loss {
	return export.Loss{
		Problem: fmt.Sprintf("Nothing in the export sets %.80s, so it is now read from the conversation's context, and is empty without it.", name),
		Advice:  "If code set it, pick it from that action's answer, and remove context. from its name.",
	}
}
