# Model-written examples of replies to a question, and of questions. {a|b|} stands for a, b or nothing.

# X stands for a value, such as a day, a time or a number.
values:
  fitting:
    - "{i think|i guess|maybe|probably|perhaps|let's say|make it|how about|what about|let's go with|i'd say|ideally|preferably|around|only} X"
    - "X {would suit us|works for me|is good|would be great|if possible|if you can|sounds fine|is best|will do|at the latest|i suppose|or so|if that's not a problem|is no problem|if you're not too busy|in total}"
    - "{i'm free|i'm available|i can do|i can make it|i'm at home|we can come|i'm off work|i'll be in|we will arrive|i have nothing on|i'm not busy|i don't mind|i'm around|i don't work|i'm not at work|i'll be here|i'm in all day|i've no plans} X"
    - "{i'd like|i want|we need|i prefer|can i have|could you do|do you have|is there anything|can we come|please book it for|put me down for|i was hoping for|why not} X"
    - "{there will be|there are|we are|it's for|a table for|a party of|we have|i need room for|we're a group of} X {people|of us|adults|guests|}"
    - "{me and X others|X including me|X adults and X children|X rooms for X nights|X tickets|just X of them|myself and X friends}"
    - "{i want to book a table|we'd like to eat|the reservation is|my booking was|i need an appointment|can you send someone|we check in|we are leaving|i'm moving} {for X|on X|at X|on X at X}"
    - "{my number is|the account number is|it says|the code is|my postcode is|you can reach me on|the reading is|it should be|i was born on|my date of birth is|it ends in} X"
    - "{i'll pay|send|transfer|i can afford|take|it cost|it was about} X"
    - "{it happened|it started|i noticed it|i lost it|i bought it|it has been like that since} X"
    - "{i have a reservation|we've got a table booked|i reserved it|i'm booked in|my appointment is|i want to cancel the one|we plan to travel} {on X|at X|for X|X}"
    - "{the time is|the date is|the day we want is|it must be|it has to be after|i said} X"
    - "X{'s good|'s okay|'s perfect| for heaven's sake| are coming| obviously}"
    - "{from X to X|between X and X|any time after X|before X|no later than X|not before X|until X|change it to X|i meant X|i said X|use my X account|the X one}"
  unfitting:
    - "{i'm busy|i'm away|i'm working|i'm at work|i'm on holiday|i'm out|we're out of town|i'm tied up|i'm unavailable|i'm in hospital|i'm fully booked|i'll be abroad|i'll be in london|i'm in france|i'm visiting my mother|i'm travelling} {X|on X|all day X}"
    - "{i can't do|i can't make|i cannot come|i'm not free|i won't be in|i'm not available|we can't manage|i don't want|nobody is home|i'm not around|we aren't in|we won't be there|i'm not here} X"
    - "X {is no good|doesn't work for me|won't do|is impossible|is bad for me|is out|is too late|is too early|is difficult|doesn't suit|is not possible|is too much|i'm busy|i have to work|is a problem|i can't}"
    - "X's {no good|not great|out of the question|awkward|tricky|a bad day|not an option}"
    - "{i'm away|i'm staying with friends|i'm not back|i'm at my parents'} {until X|till X|from X}"
    - "{i need|i'll need|it will take me|i'm going to need|can you wait} X {minutes|minutes to find it|seconds to check|minutes to look}"
    - "{just|give us|} X {min|mins|sec|secs|tick}"
    - "{my X children are crying|my X dogs are barking|i am X years old|we're on our holidays X|it's my wedding X}"
    - "{not|anything but|any day except|anything other than|definitely not|please avoid|just not|apart from|never on} X"
    - "{i have a meeting|i've got the dentist|i have other plans|i have another appointment|i've got a funeral|i have something on} {X|on X|at X}"
    - "{give me|hang on|wait|hold on for|bear with me for|i'll be back in} X {minutes|seconds|moment|}"
    - "{i have X questions|X more thing|X thing first|i've told you X times|i've been on hold for X minutes|i've been waiting since X|this is the X time i've called|no X told me}"
    - "{i already called|i phoned you|i rang about this|i spoke to someone|i'll call back|i'll let you know|can i tell you|you said that|i'll ring you again} X"
    - "{what's the weather like X|what day is X|are you closed X|how are you X|have a nice X|X i ask something|X i have a word|is X a holiday}"

names:
  fitting:
    - "{it's|i'm|this is|my name is|it is|} {john|priya|okafor|maria garcia|chen wei|smith|ahmed khan|emma jones|kowalski|liam o'brien|nguyen|sofia rossi}"
    - "{it's|i'm|this is|} {mark|rose|will|grace|bill|hope|april|frank|summer|joy|brown|young|cook|baker|green|king|white|long|hunter|wood}"
    - "{mr patel|mrs taylor|doctor lee|sarah speaking|put it under williams|dmitri ivanov|yuki tanaka|olu adeyemi|lars|fatima|siobhan|tom|kate miller|jean dupont|rich|sunny|may|faith hill}"
  unfitting:
    - "{it's|this is|it is|} {urgent|important|complicated|broken|an emergency|ridiculous|confidential|personal|serious|useless|annoying|taking forever|too late|irrelevant|cold|nonsense}"
    - "{i'm|i am} {angry|busy|confused|late|driving|upset|tired|worried|in a hurry|fed up|desperate|lost|new here|disabled|waiting|unhappy|frustrated|sick|stuck|freezing}"
    - "{hurry up|gas leak|power cut|no comment|whatever|guess|rather not say|shut up|go away|forget it|refund|complaint|billing|emergency|quickly|seriously|good grief|skip|anonymous|water leaking|payment problem}"

# Prompts that ask for a caller's own account of something, which may be any words, and those that ask for a short fact.
descriptions:
  fitting:
    - "{describe|please describe|tell me about|briefly explain|tell me more about} {the problem|what happened|your issue|the fault|your request}"
    - "{what happened|what went wrong|what is the problem|what seems to be the trouble|what is wrong with it|what is it about|what is your complaint|what is your question|what are your symptoms}"
    - "{what is your message|what should i tell them|what would you like to say|what should the note say|any comments|any special requests|anything else we should know|what is your feedback}"
    - "{why are you leaving|what is the reason|why do you want to return it|how can we help|what do you need help with|what are you calling about|how did we do|what should i remind you of|what is the subject}"
    - "{description|details|message|comment|notes|reason|issue|problem|feedback|summary|question|instructions|text|query}"
  unfitting:
    - "{which|what is the|what is your} {street|town|city|address|company|branch|country|job title|username|school|department}"
    - "{where do you live|where are you|where should we deliver it|where are you going|who is it for|who is your doctor|who do you work for|what is it called|what is the name of the street}"
    - "{which product|what make and model is it|which medicine|what colour|which item|what is the reference|what is your memorable word|which film|what is your pet's name|and the road}"
    - "{street|address|city|place|company|product|model|name|title|location|destination|reference}"

# Replies that give a short fact, and those that speak of something else.
facts:
  fitting:
    - "{|it's|i live on|i live in|it's on|i'm at|that would be|we're on} {high street|mill lane|12 station road|king street|water lane|park avenue|bank road|church close|the old bakery|flat 2 hill street|london|new york}"
    - "{|it's|it's a|i work for|it's called|the one in|i think it's} {thames water|acme limited|ford focus|samsung galaxy|paracetamol|dark blue|accounts|the premium plan|doctor evans|manchester|credit card|electrician|rex|ab 1234}"
  unfitting:
    - "{i can smell gas|my boiler has broken down|there's water everywhere|i have no power|i lost my card|my bill is wrong|i want to pay|i need help|i'd like to make a complaint|someone is hurt|nothing is working|there's a strange noise in the house|there is a problem with my meter|something is burning}"
    - "{what time do you close|how much do i owe|when will it arrive|how long will this take|can you call me back|is this going to cost me|what do you mean|do you deliver|check my balance}"
    - "{this is ridiculous|i already told you|none of your business|i'd rather not say|hurry up|it's urgent|you should know that|i'm not telling you|you're not listening|i'm in a hurry|no idea|i can't remember the name of it|i don't know which one}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|oh|ah} {absolutely|definitely|certainly|totally|precisely|quite|naturally|obviously|correct|agreed|noted|for sure|very true|so true|quite so|too right}"
    - "{|oh|that's|how|sounds} {wonderful|brilliant|fantastic|awesome|marvellous|super|interesting|handy|helpful|kind|clever|reasonable|clear|easy|amazing|sweet}"
    - "{|oh} {really|dear|my|gosh|god|my god|goodness|wow|well|no way|i never|man|boy|is it|is that so|you don't say|seriously|for real|phew|whoa|oops|ouch|yikes}"
    - "{no problem|no worries|not a problem|not to worry|no bother|no doubt|no kidding|not bad|that's no trouble|that's okay|it's fine|fine by me}"
    - "{i hear you|i'm with you|i follow|i get it|i agree|i'm listening|i thought so|i suppose|i guess so|i bet|i like that|i can imagine|i didn't know that|i get you}"
    - "{good to know|glad to hear it|what a relief|that helps|that works|that'll do|that explains it|that figures|good point|good news|nice one|well done|there you go}"
    - "{cheers|much appreciated|appreciate it|thanks a lot|thank you so much|thank goodness|very kind of you|ta|many thanks|you're a star}"
    - "{carry on|keep going|continue|please do|will do|sure thing|you bet|roger that|righto|okey dokey|alrighty|okay then|right then|very well|all good|you're right}"
    - "{what a shame|too bad|that's a pity|that's a shame|bummer|oh well|fancy that|how about that|good grief|confirmed|yes it is|ha ha|haha|hah|aw|ooh|ahh|mmhm|yeah yeah}"
  unfitting:
    - "{stop|wait|hold on|hang on|one moment|just a second|slow down|enough|be quiet|shut up|pause|hold it|listen|look|hey|hello|hi|excuse me|sorry|pardon|come again|huh what}"
    - "{no|nope|nah|no no|no thanks|not really|not that|not now|never|wrong|that's wrong|not right|not true|incorrect|i disagree|not quite|absolutely not|no good|that's not it}"
    - "{operator|agent|human|a person|representative|manager|supervisor|customer service|reception|help|help me|menu|main menu|someone else|transfer me}"
    - "{repeat|repeat that|again|say that again|go back|start over|cancel|cancel that|skip|next|louder|slower|never mind|forget it|goodbye|bye|hang up|i'm done|that's all|undo|change it}"
    - "{what|why|when|where|who|how much|how long|which one|what time|how come|how so|what for|what's that|says who|meaning what|can i|is it free|are you sure|what about tomorrow}"
    - "{how are things|how do i|how is that|good morning|hiya|see you later|farewell|hush|don't do that|it doesn't matter|check again|please confirm|perhaps|dunno}"
    - "{but|actually|however|although|except|and also|one more thing|quick question|i have a question|the thing is|i mean|i meant|i said|i need|i want|i can't|i don't|i already did|let me}"
    - "{billing|balance|refund|sales|payments|my account|new card|lost card|delivery|opening hours|appointment|complaint|password|technical support|insurance|prescription|order status|prices}"
    - "{tomorrow|today|tonight|monday|friday morning|next week|in march|two|five|ten thirty|twenty dollars|four people|the first one|the other one|both|neither|later|earlier|noon}"
    - "{large|small|medium|decaf|with milk|the red one|savings|cash|by post|text me|email it|call me back|book it|pay now|send it|outside|spanish|london|john smith|play music|lights off}"
    - "{this is ridiculous|useless|that's too expensive|too late|too fast|unacceptable|i don't understand|i'm confused|can't hear you|it's broken|it's urgent|emergency|fire|fraud|that won't work|hurry up|i'm not sure|maybe}"
