# What differs in Austria.

month_names: [Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
months: {1: januar}
