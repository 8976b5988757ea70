"""The cover: back, spine and front on one sheet. `whole` puts them together."""
