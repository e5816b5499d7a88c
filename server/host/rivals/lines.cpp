#include "server/host/rivals/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "shared/game/units.hpp"

namespace brawl::host {
namespace {

using Variants = std::array<std::string_view, 2>;

struct Voice {
    std::string_view character;
    /// By occasion.
    std::array<Variants, occasion_count> lines;
};

// No line may tell of a fleet, a plan or a place, other than the star of a battle that its hearer fought.
constexpr Voice voices[]{
    {"oriel",
     {{{"Well played. I shall write up my errors in full.", "I see no line that saves me. My compliments."},
       {"Notice received. I had hoped to be wrong about you.",
        "So our treaty was a draft. I shall revise accordingly."},
       {"Good day. I hope we can both behave sensibly, but I have planned for the other case.",
        "A neighbour. Let us see whether you have read the same books."},
       {"The position is nearly resolved. Do check my working.", "I believe the rest is technique."},
       {"{star} was a costly lesson. I do not need it twice.", "I misjudged {star}. That is noted, in red."}}}},
    {"vex",
     {{{"Ha! Worth it. Every last burning hull.", "Keep the stars. I only ever wanted the chase."},
       {"You beat me to it, you scoundrel!", "Good. Peace was giving me a rash."},
       {"Nice stars. Are they nailed down?", "Oh, look. Someone has been keeping my things warm."},
       {"Nearly all mine, and I never even stopped to count it.", "Lock your doors. It makes it more fun."},
       {"All that, lost at {star}? Easy come.", "You will pay for {star}. I take cash or stars."}}}},
    {"myriad",
     {{{"We were so many. It is very quiet now.", "We end. Please water the nurseries."},
       {"We had told all the young ones that you were a friend.", "We are disappointed, every one of us."},
       {"We greet you. All of us. This may take a moment.",
        "We are only growing. Please do not stand where we are growing."},
       {"Soon there will be room for all of us.", "We never hurried, and look how far we have spread."},
       {"So many of us were at {star}. We knew each one.",
        "We will grow back what {star} cost. We will not forget it."}}}},
    {"basalt",
     {{{"Even mountains. In the end.", "Worn down. Hm. Well done."},
       {"I thought you were bedrock. You were sand.", "Hm. A crack. I should have seen it."},
       {"I am here. I will go on being here.", "That side is yours. This side is mine. Good talk."},
       {"Slowly, and then it is done.", "I did not move much. It was enough."},
       {"{star}. That left a mark.", "A landslide, at {star}. The mountain remains."}}}},
    {"garnet",
     {{{"Mined out. Every last seam.", "Take it all, then. But chew it properly."},
       {"Fool's gold! And I bit it, too.", "I had you assayed as precious. I want my fee back."},
       {"Is that ore I smell on you? No, do not get up.", "Keep your pretty suns. I am only here for the rocks."},
       {"The whole galaxy, and I have hardly had a starter.", "I can see the mother lode from here."},
       {"Do you know how much good ore you melted at {star}?", "{star}! I was saving those for later."}}}},
    {"tor",
     {{{"The hammer breaks. It was a good hammer.", "You hit harder. I respect that."},
       {"Then I know where the next blow falls.", "Good. Now I need not be gentle."},
       {"I knock once.", "You will not hear from me often. You will know when you do."},
       {"One more swing.", "The wall is cracked through. Stand clear."},
       {"{star} rang loud. I will forge a bigger hammer.", "I felt {star}. I did not care for it."}}}},
    {"zephyr",
     {{{"Out of sky at last. It was a lovely flight.", "The wind drops. Someone else's turn to fly."},
       {"Changing course? I do it all the time, but I wave first.", "Off you go, then. I will see you from behind."},
       {"Hello! I was just passing. I am always just passing.",
        "You think that you live a long way from me. That is sweet."},
       {"I have been everywhere, and now most of it is mine.", "Tailwind all the way home!"},
       {"A long way to fly, just for what happened at {star}.", "Ouch. I shall go round {star} next time."}}}},
    {"halcyon",
     {{{"I bear you no grudge. Be kind to them.", "So the storm wins. Storms pass, you know."},
       {"I am sorry that it was not enough. The door stays open.", "Oh. I had rather liked us."},
       {"Welcome, traveller. There is room for both of us.", "Peace to your ships. I would much prefer it that way."},
       {"It is nearly over, and then everyone can rest.", "I never wanted it all. It just kept being left to me."},
       {"Was {star} worth so many? I cannot think so.",
        "I shall light a lamp for each ship at {star}. It will take all night."}}}},
    {"sirocco",
     {{{"First in, first out. That is the trade.", "Name something after me. Something near the middle."},
       {"So we part at this fork. Mind the road ahead: I am on it.", "Fine! You were slowing me down."},
       {"There you are! I was beginning to think I had the place to myself.",
        "Race you to the middle. I have already started."},
       {"I am running out of frontier!", "One more ridge, and the map is finished."},
       {"I went too far, too fast, at {star}. I regret nothing.", "Mark {star} on the chart. Put a skull on it."}}}},
    {"chitin",
     {{{"The swarm is spent. The swarm was glorious.", "We die facing forward."},
       {"At last! We were so tired of not biting you.", "The pact is shed. We have outgrown it also."},
       {"Something new. Does it fight? We hope that it fights.", "We have no shields. We have never missed them."},
       {"Forward! There is hardly any forward left!", "The swarm darkens the last suns."},
       {"They fell singing at {star}. More are hatching.", "{star} has only made us louder."}}}},
    {"vespa",
     {{{"My daughters will remember your name.", "I go. The grudge stays."},
       {"You will wish that you had simply attacked me.", "I have a list. You have just moved up it."},
       {"Leave my nests alone, and you need never learn what I am like.", "I start no quarrels. I do finish them."},
       {"Nearly every debt is paid.", "You were all warned. I was very clear."},
       {"{star}. I shall say that name to you again, at the end.", "For each one at {star}, I will take three."}}}},
    {"sibyl",
     {{{"I saw this coming. It does not help as much as you would think.", "The scales tip, and I am what slides off."},
       {"I had already forgiven you, last week. Then I thought again.", "Yes, this is the turn on which you do that."},
       {"We meet, as we did. Stay small and we shall get along.", "I prune whatever grows tallest. Nothing personal."},
       {"Awkward. By my own rule I ought to attack myself.", "Someone must be last to be levelled."},
       {"I remembered {star} going better than that.", "{star} weighs heavy. It will be balanced."}}}},
    {"umbra",
     {{{"So this is how the quarry feels.", "A clean kill. I would have been proud of it."},
       {"Run, then. I will count to three.", "Good. I never liked hunting tame things."},
       {"Do not mind me. I am only learning how you move.", "Keep your stars. It is your fleets that interest me."},
       {"The woods are very quiet now.", "I can hear the last of you breathing."},
       {"The prey had teeth, at {star}.", "You drew blood at {star}. Now I have your scent."}}}},
    {"augur",
     {{{"Bust! Same time next galaxy?", "The house wins. I did not know that you were the house."},
       {"You are folding on me? With that hand?", "I had you at three to one to stay true. Ah well."},
       {"A new player! Sit down, sit down. Do you feel lucky?", "I could look at the future, but it spoils the bet."},
       {"I am on a streak. Nobody touch the dice!", "Everything on the next roll. Again!"},
       {"{star} was a sure thing! Double or nothing.", "Bad dice at {star}. That means I am due."}}}},
    {"quill",
     {{{"The books are closed. They do not balance.", "Bankrupt. And I was so careful with the candles."},
       {"Breach of contract! There will be a fee.", "And after all that I almost gave you."},
       {"This greeting is free. The next will be itemised.", "How do you do? I am told that presents are customary."},
       {"A whole galaxy, and under budget.", "Just a few more entries, and I can rule it off."},
       {"Have you any idea what {star} cost me? I have, exactly.", "I am writing off {star}. My hand is shaking."}}}},
    {"tessera",
     {{{"I did not retreat. Put that in the record.", "Overruled. Not refuted."},
       {"I keep my word. I see that this is unusual.", "You may withdraw. I never do."},
       {"What I hold, I hold. I mention it to save you time.",
        "My position is well known, and I shall not be moving from it."},
       {"Not one step back, and see where it has brought me.", "I told you all that I was right."},
       {"They stood to the last at {star}. I would order it again.", "I concede nothing about {star}."}}}},
    {"rook",
     {{{"Picked clean. There is a joke in that somewhere.", "Go on, then. I would have done it to you."},
       {"Feeling strong, are we? That passes.", "No hard feelings. I shall just circle for a while."},
       {"You look healthy. Pity. Do call if that changes.", "Never mind me. I only tidy up."},
       {"Nothing left but scraps, and I do love scraps.", "One small bite at a time. It adds up."},
       {"You were supposed to be dying, at {star}.", "I bit off too much at {star}."}}}},
    {"sable",
     {{{"Outfoxed! I hope that you cheated.", "Would you believe that this was my plan? No? Pity."},
       {"You broke it first? I am hurt. And a little impressed.", "But I had such a lovely betrayal planned!"},
       {"A friend! I can always tell. We shall be inseparable.", "You can trust me. Ask anyone who is left."},
       {"Thank you all for believing in me.", "And for my last trick, the galaxy disappears."},
       {"I meant to lose at {star}. Probably.", "You were not supposed to be looking at {star}."}}}},
};

struct Flourishes {
    std::string_view character;
    std::string_view yes;
    std::string_view no;
};

constexpr Flourishes flourishes[]{
    {"oriel", "I shall have it typed up.", "I have checked it twice."},
    {"vex", "Count your spoons anyway.", "Nice try, though!"},
    {"myriad", "We are all agreed.", "We voted, and it was not close."},
    {"basalt", "Set in stone.", "Hm."},
    {"garnet", "That rings true.", "Go and dig elsewhere."},
    {"tor", "The hammer rests.", "I have spoken."},
    {"zephyr", "Fair winds!", "Must fly!"},
    {"halcyon", "I am so glad.", "I am truly sorry."},
    {"sirocco", "Now, onward!", "Do not wait up."},
    {"chitin", "We will bite someone else.", "The swarm is hungry."},
    {"vespa", "Do not make me regret it.", "It is all on my list."},
    {"sibyl", "As I foresaw.", "You knew that I would say so."},
    {"umbra", "I shall hunt elsewhere.", "Keep looking behind you."},
    {"augur", "Deal me in!", "No dice."},
    {"quill", "Keep the receipt.", "There is no charge for this answer."},
    {"tessera", "I shall not waver.", "That is final."},
    {"rook", "There are other bones to pick.", "Nothing personal."},
    {"sable", "Would I lie to you?", "No hard feelings, darling."},
};

}  // namespace

std::string_view flourish_of(std::string_view character, bool pleased) {
    const Flourishes* found = std::ranges::find(flourishes, character, &Flourishes::character);
    return found == std::end(flourishes) ? "" : pleased ? found->yes : found->no;
}

std::string line_for(std::string_view character, Occasion occasion, std::uint64_t variant, std::string_view star) {
    const Voice* voice = std::ranges::find(voices, character, &Voice::character);
    if (voice == std::end(voices)) return {};
    const Variants& lines = voice->lines[index(occasion)];
    return fmt::format(fmt::runtime(lines[variant % lines.size()]), fmt::arg("star", star));
}

}  // namespace brawl::host
