"""What an operator can have done to the databases: in a deployment, by a function in the VPC."""
