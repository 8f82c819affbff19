# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing.
intents:
  repeat:
    - "{repeat|say} {that|it|this|the question|yourself} {again|one more time|once more}"
    - "repeat {|that|it|the question|yourself|this}"
    - "{again|come again|pardon|pardon me|what|huh|sorry|excuse me|one more time|say again|i beg your pardon|sorry what}"
    - "what {was that|did you say|did you just say|was the question} {again|}"
    - "i {didn't|did not|couldn't} {hear|catch|get} {that|you|it}"
    - "{can you repeat what you just said|could you go over that again|i missed the last part|you're breaking up|tell me that again}"
    - "{i need to hear that once more|run that by me again|i can't hear you|what was the last thing you said|i didn't understand what you said|ask me that again|once more for me}"
  slower:
    - "{speak|talk|go|say it|say that} {more slowly|slower|a bit slower}"
    - "{slower|slow down|slowly|not so fast|too fast|can you slow down a little}"
    - "you're {talking|speaking|going} {too fast|too quickly|way too fast}"
    - "{i can't keep up with you|repeat that slowly|don't talk so quickly|reduce your speaking speed|read it out slowly so i can write it down}"
  cancel:
    - "{cancel|stop|quit|abort|forget|scrap|leave|drop} {|that|it|this|about it|about that|about this}"
    - "{never mind|nevermind|never mind that|don't bother|it doesn't matter|i've changed my mind|i changed my mind|i have changed my mind}"
    - "i don't want {to|that|it} {|any more|anymore}"
    - "{let's not do this|i'd rather not go on with this|scratch that|forget the whole thing|stop what you're doing|cancel my last request}"
    - "{i'll do it another time|i'll leave it for now|i give up|call it off|disregard what i asked|i don't need this after all|cancel that action}"
    - "{halt|end this now|abandon the process|stop there please|discontinue this|cancel everything|don't go any further}"
  start_over:
    - "{start|begin|start all} {over|again|over again|from the beginning|from the start|from scratch}"
    - "{restart|main menu|the main menu|to the main menu|back to the main menu|go to the main menu|go back to the main menu|back to main menu}"
    - "{go back|back} to the {beginning|start}"
    - "{can we take it from the top|let's do the whole thing again|wipe all that and begin afresh|reset this conversation}"
  go_back:
    - "{go back|back|go back a step|back up|step back|previous|previous question|undo|undo that|take me back|go back one}"
    - "{go back|return} to the {last|previous} {question|step}"
    - "{i want to change my last answer|i got the last one wrong|i made a mistake on the previous question|ask me the one before again}"
    - "{what i just told you was wrong|let me correct what i said before|i made a mistake|can we go back a bit|i gave you the wrong one}"
  person:
    - "{|a|an|the|your|some} {person|human|agent|operator|representative|rep|advisor|adviser|manager|supervisor|human being|member of staff}"
    - "{|a|an|the} {real|live|actual|human|real live} {person|agent|human|operator|representative|human being|advisor}"
    - "{customer service|customer support|someone|somebody|people|anyone real}"
    - "{speak|talk|chat} {to|with} {someone|a person|an agent|a human|a real person|somebody|your manager|customer service|an operator|a representative|a supervisor|an advisor|a member of staff|people}"
    - "{put|transfer|connect|pass|switch} me {through to|to|with|over to} {someone|an agent|a person|an operator|a human}"
    - "{get|give} me {a human|an agent|a real person|someone|the operator|a manager}"
    - "{can i|i want to|i need to|i'd like to|let me} {speak to|talk to|speak with} {someone|an actual human|a live agent|one of your staff|a colleague of yours}"
    - "i {want|need} {a human|a real person|an operator|a live agent}"
    - "{just put a damn person on the line|for god's sake give me a fucking agent|is there a human i can talk to|is there anyone i can speak to}"
    - "{i don't want to talk to a machine|i'm sick of talking to a robot|no more bots|transfer me|put me through|i want someone who can actually help}"
    - "{i want to talk to someone about my bill|can i speak to a person about this problem|who is in charge there|escalate this|this is useless get me somebody real}"
  wait:
    - "{hold on|hang on|wait|bear with me|hold the line|hold|hang about|stay on the line|not yet}"
    - "{hold on|hang on|wait|give me|just|} {a|one|just a} {second|moment|minute|sec}"
    - "{give me|i need|wait|gimme} {two minutes|a couple of seconds|five minutes|a bit|thirty seconds|a few moments}"
    - "let me {see|check|look|think|find it|get it|have a look|find my card|get my glasses|check my diary|look that up|grab a pen|ask my wife}"
    - "{hold on|hang on|one moment|wait|one second|a minute} {while i find it|let me get my wallet|i'm looking for it|it's in the other room|while i look|let me find the bill}"
    - "{i'm just looking|i'll go and fetch it|i have it here somewhere|i'm still looking for it|someone's at the door|two secs|be right back|i'm not ready}"
  ready:
    - "{got it|i've got it|found it|i found it|here it is|i have it now|here we go|there it is|i've got it here|right got it}"
    - "{ready|i'm ready|i'm back|i'm here|back now|all set|go on|carry on|go ahead|continue|i'm ready now|where were we|sorry about that i'm back|thanks for waiting}"
  greeting:
    - "{hello|hi|hey|hiya|howdy|greetings|good morning|good afternoon|good evening} {|there}"
    - "{there|are you there|anyone there|anybody there|is anyone there|is anybody there|are you still there|can you hear me|hello hello|morning to you}"
    - "{hi how are you|hello how are you doing today|how's it going|hey what's up|how are things with you|how have you been|nice to meet you}"
  language:
    - "{|in|speak|do you speak|switch to|change to|continue in|talk in|speak in|talk} {english|spanish|french|german}"
    - "{can we do this in spanish|i would prefer french|please talk to me in german|change the language to english|i only speak spanish}"
  why:
    - "{why|why is that|what for|how come|why do you ask|why are you asking me that|what's that for|why should i tell you|is that really necessary}"
    - "{why do you|what do you} {need|want} {that|to know that|that for|this information|it for}"
    - "why do you {need|want|ask for} my {number|address|date of birth|name|postcode}"
    - "{what will you do with it|do i have to give you that|what has that got to do with it|why does it matter|what are you going to use that for|is it safe to tell you that}"
    - "what do you {need|want} my {email|address|account number} for"
  dont_know:
    - "{i don't know|dunno|no idea|i have no idea|no idea at all|not sure|i'm not sure|i haven't a clue|don't know|i couldn't tell you|beats me|i'm not certain}"
    - "i {don't have|haven't got|can't find|can't remember|don't remember|forgot|have forgotten|have lost|don't know} {it|that|the number}"
    - "i {don't have|haven't got} {it with me|one|that to hand|it on me|that information|my account number|a reference}"
    - "{where do i find that|where would that be|where is it written|how do i find out|where can i find my account number|what does it look like|which number do you mean}"
    - "{i can't remember|i forget|i was never given one|i left it at home|i don't know my pin|i can't recall the name|i don't know what it's called|it's slipped my mind|i'd rather not say|i haven't the foggiest|not a clue sorry}"
  ask_first:
    - "{may i|can i|could i|let me} ask {something|a question|you something|one thing} {first|}"
    - "{i have a question|quick question|one question first|i've got a question for you|before that i have a question|first i need to know something}"
    - "{can i check something before we go on|there's something i'd like to ask|before i answer can i ask something|i have two questions|just one thing first}"
  robot:
    - "are you {a robot|a bot|a real person|human|a machine|real|an ai|a computer|a person|a recording|automated|a chatbot}"
    - "{is this|am i talking to|am i speaking with|am i chatting to} {a robot|a real person|a machine|a human|an actual human being|a person|a bot|an automated system|a live person}"
    - "{are you a person or a computer|is this a human or a bot|you're a robot aren't you|you sound like a machine|tell me if you are human|who am i talking to|what are you}"
  thanks:
    - "{thanks|thank you|many thanks|cheers|thanks a lot|thank you very much|thank you so much|thanks again|much appreciated|much obliged}"
    - "{okay|great|perfect|lovely|brilliant|got it|alright|good to know} {thanks|thank you}"
    - "{thanks|thank you} for {your help|that|the information|helping me|your time|sorting that out|letting me know}"
    - "{i appreciate it|i appreciate your help|you've been very helpful|that was a great help|that's very kind of you|i'm grateful for that|you're a star}"
  goodbye:
    - "{|okay|thanks|thank you} {bye|goodbye|good bye|good by|bye bye|bye for now|good night}"
    - "{see you|see you later|take care|talk to you later|have a nice day|have a good one|so long|until next time}"
    - "{that's all|that's everything|that will be all|that's all i needed|nothing else|that's it for today|i'm all set|i'm done} {|thanks|thank you}"
    - "{i have to go now|i've got to go|i'm going to hang up now|it was nice talking to you|i'll be off then|end the call|i don't need anything else}"

# What comes close to a built-in intent and is none.
other:
  - "{cancel|stop} my {order|booking|subscription|card|direct debit|appointment|account|payment|reservation|transfer|alarm}"
  - "{cancel the visit|cancel the delivery|cancel the table|stop the letters|i'd rather not pay|i want to leave your company}"
  - "{repeat my last order|i need a repeat prescription|play that song again|my card was declined again|try the payment again|send it again|repeat this every week}"
  - "{my internet is slow|why is the transfer so slow|speak up|talk faster|speed up|turn the volume down|it's too loud|change your voice}"
  - "{restart my router|reset my password|when does it start|start my subscription|what's on the menu|reset to factory settings|start the timer}"
  - "{i want my money back|call me back|send it back|when will the power be back|go back to my old plan|previous statement|previous song|i made a mistake with a transfer}"
  - "{i don't want to talk to a person|no need to speak to an agent|don't transfer me|i don't need a human|i already spoke to someone|the agent told me to call|your manager was rude}"
  - "{one person|two people|a table for one person|someone stole my card|somebody used my account|transfer money to someone|send someone to fix it|add a person to my account}"
  - "{i need to see a doctor|call my mother|text my friend|i'm a travel agent|what are your customer service hours|who is this person|set up a meeting with my manager|send an email to someone}"
  - "{how long is the wait|i've been waiting for two weeks|put my account on hold|set a timer for two minutes|let me see my balance|let me check my order status|give me my balance}"
  - "{is my order ready|i found my card|i got a letter|i've got a problem|i got it yesterday|i'm here to pay|i'm moving house}"
  - "{hello i need help with my account|good morning i'd like to book|yes|no|okay|maybe|that's right|that's wrong|help}"
  - "{how do you say hello in french|translate this into spanish|a german car|french fries|i'm english|english breakfast|what is the spanish for cat}"
  - "{why is my bill so high|why was my card declined|why was i charged|why is my account blocked|why do i have to pay a fee|why hasn't it arrived|what is this charge for}"
  - "{i don't know why i was charged|i don't know how to pay|i can't find my card|i lost my phone|i forgot my password|where is my order|where is your shop|i don't have any money|i don't have hot water|i don't recognise this payment}"
  - "{i have a question about my bill|can i ask about delivery|can i book a table|what can you do|can i pay by card|can i change my address}"
  - "{are you open|are you busy|what is your name|how old are you|who made you|do you have pets|where are you from|who do you work for|start the robot vacuum|is this the bank|tell me a joke|what are your hobbies}"
  - "{something later|something cheaper|something in the morning|something else|anything after lunch|the one before that|the first thing}"
  - "{tomorrow|monday morning|the second one|the first|ten minutes past six|john smith|high street|12345|the last one|what time is it|what is my number|what does that word mean}"
  - "{thanks but that is not what i asked|thank you and what about my bill|thanks i also need a new card|send a thank you note|that's all wrong|that's all i can pay|see you on monday at three|i have to go to the branch|the line hung up on me}"

# What may come before an example without changing it.
leads:
  - "{can|could|may|will|would} {i|we|you} {|please|just} {|have|get}"
  - "let me {have|get}"
  - "i {|just} {want|need|would like|wanna} {|to}"
  - "{i'd like|i'd like to|let's|let me|have|get}"

# The words for a person. Only a message that has one is searched part by part.
people: [person, human, agent, operator, representative, rep, advisor, adviser, manager, supervisor, being, staff, service, support, someone,
  somebody, people, real, bots, through, transfer me, escalate]

# What asks for a person anywhere in a message, if an example of that intent follows.
reaching:
  - "{speak|talk|chat|speaking|talking} {to|with}"
  - "{put|transfer|connect|pass|switch} me {|through|over} {to|with}"
  - "{want|need|get me|give me} {a|an}"

languages: {en: [english], es: [spanish], fr: [french], de: [german], it: [italian], pt: [portuguese], nl: [dutch], pl: [polish],
  zh: [chinese, mandarin], hi: [hindi], ar: [arabic], bn: [bengali], ru: [russian], ja: [japanese], ko: [korean], tr: [turkish],
  vi: [vietnamese], id: [indonesian], uk: [ukrainian], ro: [romanian], el: [greek], cs: [czech], hu: [hungarian], sv: [swedish],
  da: [danish], nb: [norwegian], fi: [finnish], he: [hebrew], th: [thai]}
