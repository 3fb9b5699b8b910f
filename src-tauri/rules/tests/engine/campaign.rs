//! The campaign's data. Its difficulty is tested with `zoo-lab simulate campaign`.

use zoo_rules::campaign::nights;
use zoo_rules::night::Components;

#[test]
fn each_night_is_playable_and_ends_where_its_story_does() {
    let story = |night: zoo_rules::campaign::CampaignNight| {
        let components = Components::new(night.components).unwrap();
        let goal = *components.map(&night.creature).unwrap().last().unwrap();
        format!("{} {}", night.creature, components.place(goal).id)
    };
    assert_eq!(
        nights().into_iter().map(story).collect::<Vec<_>>().join(", "),
        "snowman gate, dodo aviary, bat big-rock, fairy palm-house, ghost carousel, \
         octopus aquarium, troll fountain, sauropod lake, alien lookout, genie snack-bar, \
         t-rex playground, wizard elephant-house"
    );
}

#[test]
fn a_win_earns_one_star_and_turns_to_spare_earn_up_to_three() {
    for night in nights() {
        let [second, third] = night.spare_for_stars;
        let spare = [0, second - 1, second, third - 1, third, u8::MAX];
        assert_eq!(spare.map(|turns| night.stars(turns)), [1, 1, 2, 2, 3, 3], "{}", night.creature);
    }
}
