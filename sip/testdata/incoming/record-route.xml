<!-- Our requests go to the first recorded route, which is another SIPp. -->
{{.Call "Record-Route: <sip:[proxy];lr;x=1>, <sip:inner.invalid;lr>" "Record-Route: <sip:innermost.invalid;lr>"}}
