# The experiments. schemas/config.yaml validates this file, and docs/workflow.md explains it.
# A data file is a name under `downloads`, or the path of a file of your own.

scale: demo # ./run SCALE overrides this
only: "" # systems to run, with commas between; all if empty
work: work # large intermediate files
results: results

scales:
  paper:
    note: The paper's sizes and the author's settings. docs/adapt.md lists the deviations.
    seed: 1
    threads: 8
    gpu: true
    examples: false
    treebanks: &treebanks
      ewt:
        train: ud-ewt-r2.3/en_ewt-ud-train.conllu
        splits:
          dev: &ewt-dev
            input: sr20/inputs/en_ewt-ud-dev.conllu
            reference: ud-ewt-r2.3/en_ewt-ud-dev.conllu
          test:
            input: sr20/inputs/en_ewt-ud-test.conllu
            reference: ud-ewt-r2.3/en_ewt-ud-test.conllu
          dev-no-lin: {<<: *ewt-dev, condition: no-lin}
          dev-no-xpos: {<<: *ewt-dev, condition: no-xpos}
          dev-foreign-xpos: {<<: *ewt-dev, condition: foreign-xpos}
          dev-no-feats: {<<: *ewt-dev, condition: no-feats}
          dev-new-subtypes: {<<: *ewt-dev, condition: new-subtypes}
          dev-r2.16: {reference: ud-ewt-r2.16/en_ewt-ud-dev.conllu, words: true}
          dev-pud:
            input: sr20/inputs/en_pud-ud-test.conllu
            reference: ud-other/en_pud-ud-test.conllu
      sequoia:
        train: ud-other/fr_sequoia-ud-train.conllu
        splits:
          dev:
            input: sr20/inputs/fr_sequoia-ud-dev.conllu
            reference: ud-other/fr_sequoia-ud-dev.conllu
      korean-gsd:
        train: ud-other/ko_gsd-ud-train.conllu
        splits:
          dev:
            input: sr20/inputs/ko_gsd-ud-dev.conllu
            reference: ud-other/ko_gsd-ud-dev.conllu
    augmentation: &augmentation
      treebank: ewt
      corpora:
        cnn: &cnn
          sources: [{file: text/cnn_stories.tgz, format: cnn}]
          sentences: null # all
        wikitext: &wikitext
          sources: [{file: text/wikitext-103-raw-v1.zip, format: wikitext}]
          sentences: null
      filter: {min_tokens: 5, max_tokens: 50, known_share: 0.8}
      shards: 90
      parser:
        package: null # or a published Stanza package, such as ewt
        # Flags for Stanza's trainers, over its defaults.
        pos: {max_steps: 10000}
        lemma: {num_epoch: 20}
        depparse: {max_steps: 20000}
    systems:
      adapt-closed: &adapt
        kind: adapt
        note: EWT r2.3 train alone, for the form dictionary too.
        treebank: ewt
        splits: [dev, test]
        forms: {min_count: 2, min_share: 0.01}
        linearizations: {treebank: 33}
        limits: {source: 150, target: 100}
        beam: 50
        training: &adapt-training
          shape: {layers: 2, hidden: 900, embedding: 300, dropout: 0.3, embedding_range: 0.1}
          vocabulary_min_count: 10
          batch_sentences: 64
          learning_rate: 0.001
          steps: 12500
          decay_start: 11000
          decay_every: 750
          evaluate_every: 2000
          dev_beam: 5
      adapt-open:
        <<: *adapt
        note: EWT and all the parsed text.
        parsed_shards: 90
        linearizations: {treebank: 60, parsed: 8}
        training:
          <<: *adapt-training
          steps: 550000
          decay_start: 480000
          decay_every: 33000
          evaluate_every: 10000
      tree-closed: &tree-closed
        kind: tree
        note: EWT r2.3 train alone. Eight ordering networks, where unparser train has four.
        treebank: ewt
        training: {members: 8}
        splits: &every-split
          - dev
          - test
          - dev-no-lin
          - dev-no-xpos
          - dev-foreign-xpos
          - dev-no-feats
          - dev-new-subtypes
          - dev-r2.16
          - dev-pud
      tree-french: &tree-french
        kind: tree
        note: French Sequoia, with the defaults. The checkpoint is chosen on the same dev set.
        treebank: sequoia
        splits: [dev]
      tree-korean: &tree-korean
        kind: tree
        note: Korean GSD, with the defaults. The checkpoint is chosen on the same dev set.
        treebank: korean-gsd
        splits: [dev]
      tree-open: &tree-open
        kind: tree
        note: EWT train in releases 2.3 and 2.16, and all the parsed text.
        treebank: ewt
        splits: [dev, test]
        other_releases: [ud-ewt-r2.16/en_ewt-ud-train.conllu]
        parsed_shards: 90
        training: &tree-open-training
          members: 1
          width: 192
          layers: 4
          dropout: 0.05
          steps: 100000
          batch_words: 2400
          learning_rate: 0.002
          weight_decay: 0.1
          treebank_share: 0.005
          final_share: 0.001
          without_agreement: 0.15
      tree-rerank: &tree-rerank
        kind: rerank
        note: tree-open rescored by SmolLM2-360M, which may have seen EWT's web text.
        base: tree-open
        language_model: HuggingFaceTB/SmolLM2-360M
        treebank: ewt
        splits: [dev, test]
      bundled: &bundled
        kind: bundled
        note: The model in the package; see its card.
        treebank: ewt
        splits: *every-split
    amounts: []

  laptop:
    note: >-
      Real data on a CPU, with smaller networks and less parsed text than the paper's.
      docs/adapt.md lists the deviations.
    seed: 1
    threads: 1 # a job; two jobs side by side do more than one on two threads
    gpu: false
    examples: false
    treebanks: *treebanks
    augmentation:
      <<: *augmentation
      # Stand-ins are read if the mirror has them and lacks the sources.
      corpora:
        cnn:
          <<: *cnn
          stand_ins: [{file: text/cnn-stories-7054.tar.xz, format: cnn}]
          sentences: 140000
        wikitext:
          <<: *wikitext
          stand_ins:
            - {file: text/wikitext-parts.tar.xz, format: wikitext}
            - {file: text/enwiki-2015.articles.txt.xz, format: wikiextractor}
          sentences: 60000
      shards: 16
      parser:
        package: null
        pos:
          hidden_dim: 128
          char_hidden_dim: 96
          char_emb_dim: 32
          transformed_dim: 96
          deep_biaff_hidden_dim: 128
          composite_deep_biaff_hidden_dim: 32
          tag_emb_dim: 24
          word_cutoff: 2
          dropout: 0.3
          word_dropout: 0.15
          batch_size: 40
          max_steps: 3000
          eval_interval: 300
          max_steps_before_stop: 3000
          log_step: 100
        lemma:
          hidden_dim: 128
          batch_size: 128
          lr: 0.003
          dropout: 0.2
          emb_dropout: 0.2
          num_epoch: 2
          log_step: 200
        depparse:
          hidden_dim: 160
          num_layers: 2
          no_char: true
          deep_biaff_hidden_dim: 96
          word_cutoff: 3
          dropout: 0.25
          word_dropout: 0.2
          optim: adam
          lr: 0.003
          beta2: 0.95
          batch_size: 700
          max_steps: 4800
          eval_interval: 400
          second_optim_start_step: 3600
          second_lr: 0.0005
          log_step: 100
    systems:
      adapt-closed: &small-adapt
        <<: *adapt
        note: Two layers of 256, not 900; forms seen once are kept. EWT r2.3 train alone.
        forms: {min_count: 1, min_share: 0.01}
        training: &small-adapt-training
          <<: *adapt-training
          shape: {layers: 2, hidden: 256, embedding: 128, dropout: 0.2, embedding_range: 1.0}
          learning_rate: 0.002
          steps: 8000
          decay_start: 5600
          decay_every: 600
          evaluate_every: 800
          dev_beam: 3
      adapt-open:
        <<: *small-adapt
        note: Two layers of 256, not 900, on part of one pass over EWT and 200,000 parsed sentences.
        parsed_shards: 16
        forms: {min_count: 2, min_share: 0.01}
        linearizations: {treebank: 60, parsed: 8}
        training:
          <<: *small-adapt-training
          shape: {layers: 2, hidden: 256, embedding: 128, dropout: 0.05, embedding_range: 1.0}
          steps: 9000
          decay_start: 6300
          decay_every: 675
          evaluate_every: 1500
      tree-closed: *tree-closed
      tree-french: *tree-french
      tree-korean: *tree-korean
      tree-open:
        <<: *tree-open
        note: EWT train in releases 2.3 and 2.16, and 200,000 parsed sentences.
        parsed_shards: 16
        training: {<<: *tree-open-training, steps: 10000, treebank_share: 0.045, final_share: 0.01}
      tree-rerank: *tree-rerank
      bundled: *bundled
      tree-parsed-0: &amount
        kind: tree
        note: One small network and a fixed number of steps, for the plot of parsed text.
        treebank: ewt
        splits: [dev]
        training: {members: 1, width: 96, layers: 3, steps: 2500, batch_words: 1000}
      tree-parsed-2: {<<: *amount, parsed_shards: 2}
      tree-parsed-16: {<<: *amount, parsed_shards: 16}
    amounts: [tree-parsed-0, tree-parsed-2, tree-parsed-16]

  demo:
    note: >-
      This run checks the installation and supports no claim: its 42 trees were written for the
      project and are model-labelled, and its networks are tiny. The paper's rows are for EWT.
    seed: 1
    threads: 1
    gpu: false
    examples: true
    treebanks:
      demo:
        train: demo/train.conllu
        splits:
          dev: {reference: demo/dev.conllu}
          test: {reference: demo/test.conllu}
    augmentation:
      <<: *augmentation
      treebank: demo
      corpora:
        cnn: {sources: [{file: demo/news.story, format: cnn}], sentences: null}
        wikitext: {sources: [{file: demo/wiki.tokens, format: wikitext}], sentences: null}
      shards: 1
      parser:
        package: null
        pos: {hidden_dim: 32, no_char: true, deep_biaff_hidden_dim: 32, composite_deep_biaff_hidden_dim: 8, word_cutoff: 1, dropout: 0.1, lr: 0.02, max_steps: 40, eval_interval: 20}
        lemma: {dict_only: true}
        depparse: {hidden_dim: 32, num_layers: 1, no_char: true, deep_biaff_hidden_dim: 16, word_cutoff: 1, dropout: 0.1, optim: adam, lr: 0.02, max_steps: 40, eval_interval: 20}
    systems:
      adapt-closed: &tiny-adapt
        <<: *small-adapt
        note: A tiny network.
        treebank: demo
        beam: 5
        training:
          <<: *small-adapt-training
          shape: {layers: 2, hidden: 64, embedding: 32, dropout: 0.1, embedding_range: 1.0}
          vocabulary_min_count: 2
          batch_sentences: 16
          learning_rate: 0.01
          steps: 150
          evaluate_every: 50
      adapt-open:
        <<: *tiny-adapt
        note: A tiny network, with a few parsed sentences.
        parsed_shards: 1
        linearizations: {treebank: 60, parsed: 8}
      tree-closed: &tiny-tree
        kind: tree
        note: A tiny network.
        treebank: demo
        splits: [dev, test]
        training: {members: 1, width: 32, layers: 1, steps: 100}
      tree-open: {<<: *tiny-tree, note: "A tiny network, with a few parsed sentences.", parsed_shards: 1}
      bundled: {<<: *bundled, treebank: demo, splits: [dev, test]}
    amounts: [tree-closed, tree-open]

# The author's EWT test outputs under the official scorer, and under sacreBLEU when detokenized.
published:
  adapt-closed: {bleu: 80.40, nist: 13.47, dist: 85.50, exact: 61.24, sacrebleu: 75.58}
  adapt-open: {bleu: 87.50, nist: 13.81, dist: 90.35, exact: 69.96, sacrebleu: 81.57}

comparisons: # paired bootstrap on test: a system, and its baseline
  - [adapt-open, adapt-closed]
  - [tree-closed, adapt-closed]
  - [tree-open, tree-closed]
  - [tree-rerank, tree-open]

downloads:
  ud-ewt-r2.3/en_ewt-ud-train.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/840796ca2a3e64adf50b4b122c4a3d4e47b68df5/en_ewt-ud-train.conllu
    sha256: 0d3c2af34502b6a2f590a30b26353e3d08f5e3dc01a6edd9c78696f49e69f2b8
  ud-ewt-r2.3/en_ewt-ud-dev.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/840796ca2a3e64adf50b4b122c4a3d4e47b68df5/en_ewt-ud-dev.conllu
    sha256: 9e0340da5b4ede956b52c4ad2b6ce2a3192c1c7e14d5addbd2f0679a41864432
  ud-ewt-r2.3/en_ewt-ud-test.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/840796ca2a3e64adf50b4b122c4a3d4e47b68df5/en_ewt-ud-test.conllu
    sha256: 849d1814228f7b124daf22c1a1bd7428fcf6d2f3337698f714fe2ea7f0b7e600
  ud-ewt-r2.16/en_ewt-ud-train.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/4c89b5833a70aa5ed3a00bad2f23f57992cc7df8/en_ewt-ud-train.conllu
    sha256: 3fb78e2b55482c8ee00caa653af436c88c9e5bc9a73ce26e4ae3ddc79d2b7e7b
  ud-ewt-r2.16/en_ewt-ud-dev.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/4c89b5833a70aa5ed3a00bad2f23f57992cc7df8/en_ewt-ud-dev.conllu
    sha256: 531a54ff90d6ab12201c5a50c3e78e6ddac4de69abc4bce5d275d3cd29efe2b6
  sr20/inputs/en_ewt-ud-dev.conllu:
    url: https://raw.githubusercontent.com/Henry-E/surface-realization-shallow-task/4e583f4a9baba28f7f0bde1741ac6d52597ce3f9/data/srst_2020/ewt_source/en_ewt-ud-dev.conllu
    sha256: f8518a71f59b94faa5a8f039ecc02aa3bd447fcb3c0317e06c633ae6d40c0d8b
  sr20/inputs/en_ewt-ud-test.conllu:
    url: https://raw.githubusercontent.com/Henry-E/surface-realization-shallow-task/4e583f4a9baba28f7f0bde1741ac6d52597ce3f9/data/srst_2020/ewt_source/en_ewt-ud-test.conllu
    sha256: 91bce85abe8c3e6dff72d1b5a7b750d49e80abbdcf247866b8ab3202ae07e221
  sr20/inputs/fr_sequoia-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/T1_train-dev/T1-dev/fr_sequoia-ud-dev.conllu
    sha256: 98dec16bd536ecdcd2e8696285f20f2ba9330c60a1a3ea06ee54e9de04a172cd
  ud-other/fr_sequoia-ud-train.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-train/fr_sequoia-ud-train.conllu
    sha256: 7cde3c373d8931cc9b0740a02042f67b3b06ff8329008392820619bec7316a69
  ud-other/fr_sequoia-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-dev/fr_sequoia-ud-dev.conllu
    sha256: 2ff23b8ce87ffb97328bf99a5991a9463974e971353c467b4cf620677b48f10b
  sr20/inputs/ko_gsd-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/T1_train-dev/T1-dev/ko_gsd-ud-dev.conllu
    sha256: 4972ff175b298477ed1c70e630b60bdeb939be0f8f1149c8e6fd0e39dc995bf5
  ud-other/ko_gsd-ud-train.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-train/ko_gsd-ud-train.conllu
    sha256: deec476c41f3ccea91267feaeeeefbedae23a3dacf3aa16bf88242dc794ebecf
  ud-other/ko_gsd-ud-dev.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/UD_train-dev/UD-dev/ko_gsd-ud-dev.conllu
    sha256: e5fb7a0fef26f7172751b2791112bbc9ae560940e4f1250b6a33f25716b5bbca
  text/cnn_stories.tgz:
    url: https://huggingface.co/datasets/abisee/cnn_dailymail/resolve/11343c3752184397d56efc19a8a7cceb68089318/data/cnn_stories.tgz
    sha256: e8fbc0027e54e0a916abd9c969eb35f708ed1467d7ef4e3b17a56739d65cb200
  text/wikitext-103-raw-v1.zip:
    url: https://huggingface.co/datasets/mattdangerw/wikitext-103-raw/resolve/3555105b17ae31cc619a136fac72dbe2865c3738/wikitext-103-raw-v1.zip
    sha256: 91c00ae287f0d699e18605c84afc9e45c192bc6b7797ff8837e5474655a33794
  ud-other/en_pud-ud-test.conllu:
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-PUD/fa823ddced21a477e52f7ca1ad2de3b3f0e05102/en_pud-ud-test.conllu
    sha256: 1c869b5f697a6f384a88a430669279a08815041eebdc7f6f79346c894c402e00
  sr20/inputs/en_pud-ud-test.conllu:
    url: https://raw.githubusercontent.com/ThiagoCF05/Dep2Text/c98d5288335fdc443d899f8dc5db93a44bccc70a/data2019/SR19_test/T1-test/en_pud-ud-test.conllu
    sha256: d166627931f80d7be2f86695103078fd4daae5d01b990812694c74f6cf9ccda8
