from games.training.sevens.blend import main

if __name__ == "__main__":
    main()
