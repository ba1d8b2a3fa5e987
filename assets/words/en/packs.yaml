title.packs: Packs
packs.none: A pack is a zip file with other people's maps, campaigns, creatures or languages. Drop one on this window to install it.
packs.install: Install a pack
packs.installed: "{name} is installed."
packs.updated: "{name} is updated."
packs.folder: Open the folder
packs.author: By {name}
packs.version: Version {version}
packs.brings: Brings
packs.kind.data: data
packs.kind.figures: figures
packs.kind.icons: icons
packs.kind.sounds: sounds
packs.kind.music: music
packs.kind.words: words
packs.play: Play
packs.switch: "In custom battles: {state}"
packs.is_on: It is switched on for custom battles.
packs.nothing_to_add: It has only maps, and those are always listed.
packs.update: Update
packs.remove: Remove
packs.remove_text: Remove {name}, with everything in its folder? Your saves are kept, but its campaigns cannot go on until it is installed again.
packs.with: "With: {names}"
packs.unreadable: "A pack could not be loaded, so its pictures and sounds are missing: {why}"
tip.packs.switch: Lets warbands hire its creatures and buy its gear, on any map. Its own maps always use them.
tip.packs.update: Choose the zip of a newer version. Dropping that on the window does the same.
tip.more_languages: From packs. Press again for the next one.
packs.no_zip: There is no zip file in this folder.
packs.faulty: It cannot be loaded. Update it, or mend the file named above.
