# What a yes to "Shall I go ahead?" may be made of. An answer with any other word is asked for again.
# "I", "we" and "you" appear only inside phrases: what people say about themselves is where the hedges are.

contractions: {
  s: is, m: am, re: are, ve: have, ll: will, d: would, t: not, u: you,
  thats: that is, its: it is, whats: what is, im: i am, id: i would, ill: i will, ive: i have, youre: you are, youve: you have,
  thatll: that will, thatd: that would, itll: it will, lets: let is, everythings: everything is, alright: all right,
  two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", ten: "10",
}

"yes": ["yes", yeah, yea, yep, yup, yah, ya, yeh, yess, yessir, aye, affirmative, "y", 👍, 👌, ✅]

assent:
  - "{ok|okay|okey|k|okey dokey|okie dokie|uh huh|mm hmm|mm hm|um hum|mhm|mhmm|mmhmm|roger|bingo}"
  - "{sure|sure thing|for sure|of course|absolutely|definitely|certainly|indeed|exactly|precisely|totally|surely|positively|by all means}"
  - "{you bet|why not|no problem|no doubt|no objection|no objections|with pleasure|gladly|deal|it is a deal}"
  - "{right|correct|correctly|accurate|exact|true|spot on|on point|in order|all set|about right|on the money|dead on|bang on|valid|precise}"
  - "{good|fine|great|perfect|perfectly|excellent|wonderful|fantastic|awesome|brilliant|lovely|nice|cool|super|superb|splendid|terrific}"
  - "{amazing|fabulous|marvellous|marvelous|beautiful|outstanding|grand|sweet|ideal|acceptable|agreeable|suitable|convenient|satisfactory}"
  - "{delightful|terrific|magnificent|phenomenal|stellar|neat|dandy|swell|peachy|golden|appropriate|adequate|sufficient|doable|much better}"
  - "{reasonable|fair|fair enough|sensible|solid|flawless|impeccable|glorious|incredible|epic|rad|legit|kosher|alrighty|righto}"
  - "{the best|preferable|manageable|workable|pleasant|smashing|top notch|tip top|a ok|all clear|the case}"
  - "{good to go|a plan|right on|a winner|the ticket|a go|fun|exciting|bravo|well done|hooray|yay}"
  - "{work|works|suit|suits|fit|fits} {out|well|very well|out well|} {me|us|} {well|}"
  - "{fits|suits|works with|works for|matches} my {schedule|needs|plans|request}"
  - "{checks out|matches|sure does|sure is|sure will}"
  - "{that|this|it|} {will|should|would} do {nicely|the trick|}"
  - "{you can|you may|} {confirm|confirmed|confirming|confirmation|agree|agreed|approve|approved|accept|accepted|verified|acknowledged}"
  - "{i|we} {do|can|so|hereby|fully|totally|completely|absolutely|definitely|would like to|want to|am happy to|} {confirm|agree|approve|accept|consent|affirm|acknowledge|concur|authorize|authorise} {to|with|you|to you|with you|}"
  - "{you have|i give|i give you} my {confirmation|approval|consent|permission|go ahead}"
  - "{i|we} have {confirmed|verified}"
  - "{you can|you may|to|} {go ahead|go on|go on then|go for it|go with it|go through with it|carry on|proceed|continue} {with|and|}"
  - "{you can|you may|let's|} do {it|that|so|this}"
  - "{please do|make it so|make it happen|let's go|let's go ahead|let's proceed}"
  - "{that is|this is|it is} {it|me|the one|him|her}"
  - "{you|you have|} {nailed it|nailed that}"
  - "you {have|} {got|gotten|have|understood|heard} {it|that|me}"
  - "{good|great|perfect|excellent|wonderful|nice|fine|brilliant} {idea|plan|job|work|choice|news|stuff}"
  - "{right|correct} {details|information|info|one|date|time|schedule|address|number|amount|place}"
  - "{i|we|} confirm {all|} {the|those|these|} {details|information|info}"
  - "{just|exactly|} what {i|we} {said|asked for|requested|meant|had in mind|would like you to do|want you to do}"
  - "{i am|we are} {sure|certain|positive|ready}"
  - "{i am|we are} {happy|fine|good|ok|okay|all right|satisfied|pleased} with {that|this|it|those|these}"
  - "{i|we} {certainly|sure|definitely} {do|would|am|are}"
  - "{i am afraid so|if you would|if you could|if you don't mind|if you wouldn't mind|best|for the best}"
  - "that is {exactly|just|} what {i|we} {want|need|would like} {you to do|to do|to hear|}"

wishes:
  - "{i|we} {would|do|really|would really|would definitely|definitely|} {like|love|want|need|prefer|appreciate|enjoy} {it|that|this|them|those|to|to do that|to do so}"
  - "{i|we} {would|} {like|want|need} you to"
  - "{what|where|when|how|thing|the one} {i|we} {want|wanted|need|needed|would like|like|prefer|chose|am looking for|was looking for|are looking for|were looking for} {to do|to hear|}"
  - "{i|we} will {take|have} {it|that|them}"
  - "{you can|you may|let's|to|} {book|reserve|buy|purchase|order|schedule|arrange|set up|set it up|place|send|submit|finalize|finalise|complete|process|start|begin|play|lock it in}"
  - "{get|get me|get us|book me|book us|give me} {it|them|that|in}"
  - "{sign me up|count me in|put it through|put me down|let's hear it|bring it on}"
  # Said of what would be cancelled, this asks to keep it.
  - "it is {fine|ok|okay|all right}"
  # Everyday names for whatever the question is about.
  - "{make my|make the|make that|get the|the|that|this} {reservation|booking|appointment|order|payment|transfer|purchase|transaction|operation|request|option|tickets|terms}"
  - "{book|reserve|buy|purchase|get|get me|start|play} {the|that|this|those|my|a} {ticket|tickets|seat|seats|rooms|hotel|bus|cab|taxi|house|album|track|table|room|flight|trip|ride|car|item|song|music|movie|film|video}"
  - "{reservation|booking}"

filler:
  - "{please|pls|plz|kindly|thanks|thank you|thx|ty|cheers|many thanks|much appreciated|i appreciate it|i appreciate that}"
  - "{thanks|thank you} {so much|very much|a lot|a bunch|a million|kindly|} {for this|for that|for your help|for you help|for the help|for all your help|for helping|for confirming|for checking|for asking|for everything|again|}"
  - "{um|umm|uh|er|erm|hmm|oh|ah|well|so|and|then|now|finally|sir|madam|ma'am|maam|miss|mate|man|dear|buddy|pal|friend|my friend|dude|boss|lol|haha|wow|got it|🙂|😊|😀|🙏}"
  - "{that|this|it|all|everything|these|those|they|them|the|a|an|your|of|in|on|at|same|above|that one|this one|there|here}"
  - "{that|this|it|all|everything|these|those|they} {is|are|would|will|should|does|was all|really does}"
  - "{is|are|be|would be|will be|should be|sound|sounds|look|looks|seem|seems|appears|sounds like|looks like|seems like|seems to be|appears to be}"
  - "{very|really|quite|pretty|just|completely|entirely|extremely|most|very much|100 percent|one hundred percent}"
  - "{for|to|with|by} {me|us}"
  - "{detail|details|information|info|plan|summary|schedule|itinerary|date|dates|time|times} {you have|you gave|you mentioned|mentioned|given|provided|listed|stated|above|} {is|are|was|were|sound|sounds|look|looks|seem|seems}"
  - "{you are|you have|you got|you have got|you have gotten|you said|what you said|what you have|you gave|you mentioned|i said}"
  - "{i think|i believe} {that|this|it|everything} {is|will|would|}"
  - "{that is all|that is everything} {i need|i needed|}"

after_yes:
  # Without a yes, these are polite ways to decline, or only show that the caller is listening.
  - "{that is|it is} {ok|okay|all right|fine} {thanks|thank you}"
  - "{it is|} all good {thanks|thank you}"
  - "{you are fine|you are ok|you are okay|you are all right|no worries|helpful|useful|handy|makes sense}"
  - "{bye|goodbye|bye bye|have a good day|have a nice day|have a great day}"
  - "{i will|} see you {then|there|soon|}"
  - "{i am|we are} {so|very|really|} {excited|happy|glad|thrilled|pleased|interested|in}"
  - "{i|we|} {can't|cannot} wait"
  - "{i am|we are|} looking forward to {it|that}"
  - "{i|we} {do|am|are|would|did|have}"

alone: [please, i do, i am, i would, i did, it is, it does, we do, we are, we would]

unfinished: [so, and, the, a, an, your, just, very, of, in, at, is, um, uh, er, erm, well, i want to, i need to, i need you to, i want you to]

asides:
  - "{by the way|also|} {what is|what are|can i have|can i get|can you give me|can you tell me|could you tell me} {your|their|its} {address|phone number|number|website|email address|hours|opening hours}"
  - "{by the way|also|} {where are you|where are they|where is it} located"
  - "{by the way|also|} {when|what time} {are you open|are they open|do you open|do you close|do they open|do they close}"

doubts:
  # Ways to decline, to doubt or to put off that are made of agreeable words.
  - "{i am|we are} {good|fine|ok|okay|all right|all good|all set|great}"
  - "{yeah right|oh really|just a|good night|good day|it is on|now that|all of them}"
  - "{i|we} {would|do|} {like|want|need} to be"
  # Questions, which a recogniser may write with no question mark.
  - "{is|are|would|will|does|should} {that|this|it|you|they|these|those|everything|there}"
  # Words that do not become consent by being in the question.
  - "{i|me|my|we|us|our|you|not|no|never|but|if|unless|until|only|or|except|instead|rather|though|although}"
  - "{maybe|perhaps|might|wait|hold|later|first|before|after|again|back|yet|check|think|ask|let|keep|leave|what|how|why|when|where|who|which|can|could|shall}"

roles: [from, to, for, with, without, by]
excluding: [without, not]
undoing:
  - "{cancel|cancelling|canceling|cancellation|delete|deleting|remove|removing|erase|close|closing|stop|end|terminate|unsubscribe|disconnect}"
  - "{block|freeze|suspend|deactivate|disable|turn|return|refund|reset|clear|withdraw|change|changing|move|moving|reschedule|switch|replace|downgrade}"
options: ["yes", "no", or, otherwise]
