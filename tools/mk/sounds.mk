.PHONY: sounds voice tune-voice retakes check-sounds check-voice
STUDIO := .venv-sound/bin/python

sounds: .venv-sound/sounds .venv-sound/speakers ## Rebuild both packs of sounds from their recipes (needs npm)
	$(STUDIO) -m sounds

voice: .venv-sound/sounds .venv-sound/speakers ## Record the phrases that have no clip (needs espeak-ng and npm)
	$(STUDIO) -m sounds.voice.record $(ARGS)

tune-voice: .venv-sound/voice .venv-sound/speakers ## Fit a language's sounds to Whisper; ARGS=sv
	$(STUDIO) -m sounds.voice.tune $(ARGS)

retakes: .venv-sound/voice .venv-sound/speakers ## Record again the clips that Whisper misses; ARGS=sv
	$(STUDIO) -m sounds.voice.retake $(ARGS)

check-sounds: .venv-sound/sounds ## Measure the clues; YAMNET=folder has a tagger judge them too
	$(STUDIO) -m sounds.check $(YAMNET)

check-voice: .venv-sound/voice ## Have Whisper listen to the voice; ARGS="sv --sample 200"
	$(STUDIO) -m sounds.voice.listen $(ARGS)

.venv-sound/sounds: requirements/sounds.txt
	$(PYTHON) -m venv .venv-sound
	$(STUDIO) -m pip install --quiet -r $<
	@touch $@

.venv-sound/voice: requirements/voice.txt .venv-sound/sounds
	$(STUDIO) -m pip install --quiet -r $<
	@touch $@

# Kokoro's makers ship its speakers in their JavaScript package.
.venv-sound/speakers: | .venv-sound/sounds
	mkdir -p .venv-sound/kokoro
	cd .venv-sound/kokoro && tar xzf $$(npm pack --silent kokoro-js@1.2.1) \
	  --strip-components=2 package/voices
	@touch $@
