"""What the other packages stand on: files, prose, pictures, fonts, paper, options, problems and limits."""
