"""The proofreader: a finished PDF goes in, and findings come out.

It reads the ink (`ink`, `grids`, `lines`, `labels`, `pages`) and then judges what it read, a module a subject.
It never imports `layout`, so that a mistake there cannot be made a second time here.
"""
