"""The ADAPT system of SR'20: a sequence model over linearized trees."""
