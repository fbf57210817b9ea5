from training.glyphs.run import main

main()
