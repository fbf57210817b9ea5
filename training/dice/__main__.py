from training.dice.run import main

main()
