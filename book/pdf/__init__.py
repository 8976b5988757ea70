"""The printed medium. A manuscript goes in; the interior and the cover come out as PDF. The only user of `layout`."""
