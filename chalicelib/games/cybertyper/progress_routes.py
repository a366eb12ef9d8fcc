from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")
