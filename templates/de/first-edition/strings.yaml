# The words that the templates in this folder use in place of today's.
cell: "r{{ row }}c{{ column }}"
technique_trial: Kurze Probe
caption_stalled: "{{ caption }}, festgefahren"
