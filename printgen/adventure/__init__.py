"""One adventure as a whole: loading it, forecasting its fights, rolling its party and editing its files."""
