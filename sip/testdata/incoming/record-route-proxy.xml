{{.HungUp "^BYE sip:sipp@127.0.0.1" "Route: <sip:127.0.0.1:[0-9]+;lr;x=1>..Route: <sip:inner.invalid;lr>..Route: <sip:innermost.invalid;lr>"}}
