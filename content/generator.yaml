# For a game that has no names, hooks or bonds of its own. They suit any time and place.
format: 1
generator:
  first_names: [
    Ada, Amara, Anton, Bea, Bruno, Cass, Cleo, Dara, Dev, Edie, Elio, Emil, Farah, Finn, Gil, Greta,
    Hana, Hugo, Ida, Imre, Ines, Ivo, Jo, Juno, Kai, Kit, Lena, Leo, Lior, Mara, Milo, Mina, Nell, Nico,
    Noor, Odile, Omar, Otto, Pia, Quinn, Rafi, Ren, Rosa, Sam, Sana, Sol, Tam, Teo, Una, Vera, Wren,
    Yara, Yuri, Zia
  ]
  last_names: [
    Abara, Ash, Bell, Birch, Brandt, Calder, Cole, Costa, Crane, Dale, Drake, Ember, Farrow, Finch,
    Frost, Gale, Grey, Hale, Haddad, Hart, Ito, Kane, Kostic, Lark, Lind, Marsh, Moss, Nash, Novak,
    Okoro, Park, Pike, Quill, Reed, Reyes, Rook, Sato, Shaw, Silva, Stone, Thorn, Vale, Vance, Voss,
    Ward, Webb, Wilde, York
  ]
  hooks:
    - You promised someone that you would see this through, and they are no longer here to let you off.
    - You need the money by the end of the week.
    - Somebody that you love went this way, and did not come back.
    - You have been here before, and have not mentioned it.
    - You got a message asking you to come. It was in your own handwriting.
    - Everyone says that it cannot be done, and you have never been able to leave that alone.
    - This is partly your fault.
    - You are standing in for a friend, who said that it would be easy.
    - Something of yours is in there, and you want it back.
    - It is one last job, and this time you mean it.
    - Your rival means to get there first.
    - You were told to keep an eye on the others.
    - You want to be the kind of person who would say yes, so you did.
    - You have dreamed of this place three nights running.
    - It was come along or go home, and you cannot go home.
    - You know one thing about what lies ahead, and hope that it is wrong.
    - You owe a favour, and it has been called in.
    - You came to prove that there is nothing to be afraid of.
    - Nobody else volunteered.
    - You have been looking for an answer for years, and the trail ends here.
  bonds:
    - You owe {other} your life, and have never said thank you.
    - You and {other} grew up together, and remember it differently.
    - You know a secret about {other}, and have kept it so far.
    - You talked {other} into this.
    - You would follow {other} anywhere, complaining all the way.
    - You once let {other} take the blame.
    - You and {other} have a bet on how this ends.
    - You have promised to get {other} home safely.
    - You learned everything that you know from {other}, including the bad habits.
    - You and {other} want the same thing, and there is only one.
    - You do not trust {other}, and cannot think why.
    - You and {other} used to be partners. Neither has brought it up.
