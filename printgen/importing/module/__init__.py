"""Turns a whole module into an adventure, for `import --as adventure`. `steps` runs these in turn:

1. `importing.readers` gives a manuscript of each file: paragraphs that keep their kind, place and box, and
   a face for each letter. The PDF reader works from geometry, by cutting each page at its gutters.
2. In `rooms`, anything like a key is a candidate. Those that are set alike and count up are a run. Runs are
   scored, and the best are the rooms; `rooms.teaching` adds those that are set like an example. Paragraphs
   then fall into topics: rooms, sections and handouts.
3. `cast` finds stat blocks with `importing.stat_blocks`, and `importing.english` scores the phrases before
   each as its name. A block is lifted out of the text only if all its words are kept elsewhere.
4. In `fights`, each mention of a monster gets a stance from the table in `fights.cues`: there, waiting,
   perhaps, a hint, or only spoken of. The middle three end as doubts.
"""
