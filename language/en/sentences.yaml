# Whether a full stop ends a sentence. Abbreviations are written without their last stop.
# Text is divided before its language is known, so the lists of all languages are used together.

# These always have more of their sentence after them.
inner: [mr, mrs, mx, messrs, prof, capt, lt, sgt, vs, e.g, i.e, cf, approx, incl, excl, attn]
# So do these, but only in this letter case.
titles: [Ms, Rev, Gen, Col, Sen, Gov, Hon, Mt]
# The stop of these may also be the sentence's.
final: [dr, st, ave, av, rd, blvd, ln, ct, pl, hwy, pkwy, sq, ste, apt, bldg, fl, rm, jr, sr, inc, ltd, co, corp, bros, dept, univ, etc, al,
  ph.d, esq, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, mon, tue, tues, wed, thu, thur, thurs, fri, sat, sun, oz, lb, lbs,
  ft, mi, hr, hrs, min, mins, sec, yr, yrs, mo, max, est, acct]
# These are abbreviations only when a number follows.
before_numbers: [no, nos, ext, tel, ref, fig, vol, pp, art, ch]
# These begin sentences, and are no part of a name or an address.
openers: [I, You, He, She, It, We, They, The, A, An, This, That, These, Those, There, Here, My, Your, Our, Their, His, Her, Its, Is, Are,
  Was, Were, Do, Does, Did, Don, Can, Could, Would, Should, Shall, Will, Have, Has, What, When, Where, Which, Who, Why, How, If, And, But,
  Or, So, Then, Also, However, Otherwise, For, In, On, At, To, As, After, Before, Once, Please, Thank, Thanks, Let, Just, Anything, Yes,
  Sorry, See, Call, Press, Say]
# These have a capital and are no name.
always_capital: [I]
# A comma between two of these ends no clause.
numbers: [zero, oh, one, two, three, four, five, six, seven, eight, nine, hundred, thousand, million]
